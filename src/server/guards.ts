import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context, MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import { isLoopback } from '../review/link';

const MINUTE_MS = 60_000;

export const securityHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    workerSrc: ["'self'"],
    styleSrc: ["'self'"],
    imgSrc: ["'self'", 'data:'],
    connectSrc: ["'self'", 'https://api.github.com'],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
  xFrameOptions: 'DENY',
  // That is for whoever ends TLS to decide, as it binds the whole host.
  strictTransportSecurity: false,
});

/** Another site can point a name of its own at 127.0.0.1, and then read a loopback server as its own origin. */
export function loopbackHostsOnly(proxy: URL | null): MiddlewareHandler {
  return (context, next) => {
    const { url } = context.req;
    if (isLoopback(url) || new URL(url).hostname === proxy?.hostname) return next();
    const message = 'This Autolens answers to loopback names only. Behind a proxy, start it with --proxy-url.';
    throw new HTTPException(403, { message });
  };
}

/** Browsers name the page behind each write and each read from another origin; other clients need not. */
export function ownPageOnly(proxy: URL | null): MiddlewareHandler {
  return (context, next) => {
    const origin = context.req.header('Origin');
    const { host } = new URL(context.req.url);
    if (origin === undefined || [`http://${host}`, `https://${host}`, proxy?.origin].includes(origin)) return next();
    const message = 'This store serves its own page only. Behind a proxy, start it with --proxy-url.';
    throw new HTTPException(403, { message });
  };
}

/** Counts each client's requests by the minute, and forgets the clients when the minute is over. */
export function rateLimit(perMinute: number, proxy: URL | null): MiddlewareHandler {
  const counts = new Map<string | undefined, number>();
  let resetAt = 0;
  return (context, next) => {
    if (Date.now() >= resetAt) {
      counts.clear();
      resetAt = Date.now() + MINUTE_MS;
    }
    const client = clientOf(context, proxy);
    const count = (counts.get(client) ?? 0) + 1;
    counts.set(client, count);
    if (count <= perMinute) return next();

    const seconds = Math.ceil((resetAt - Date.now()) / 1000);
    context.header('Retry-After', String(seconds));
    throw new HTTPException(429, { message: `Too many requests from your address. Try again in ${seconds} s.` });
  };
}

/** Only the last forwarded address is the proxy's own word; the client may have written the others. */
function clientOf(context: Context, proxy: URL | null): string | undefined {
  const forwarded = proxy ? context.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim() : undefined;
  return forwarded ?? getConnInfo(context).remote.address;
}
