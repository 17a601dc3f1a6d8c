// What the page and `autolens serve` agree on: see docs/format.md.
import * as v from 'valibot';
import { Refusal } from '../patch/refusal';

/** Relative to the page, so that Autolens can be served under any path. */
export const LINKS_PATH = 'api/links';
export const HANDOVERS_PATH = 'api/handovers';

export const LIFETIMES_IN_DAYS = [1, 7, 30, 90, 365] as const;
export const DEFAULT_LIFETIME_IN_DAYS = 90;

export const storeInfo = v.object({ maxBytes: v.number() });
export const receipt = v.object({ id: v.string(), token: v.string(), expires: v.number() });
const failure = v.object({ error: v.string() });

export type StoreInfo = v.InferOutput<typeof storeInfo>;
export type Receipt = v.InferOutput<typeof receipt>;

/** Fetches from the server of `page`. The server words its own refusals. */
export async function callServer(page: string, path: string, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(new URL(path, page), init).catch(() => {
    throw new Refusal(`The Autolens server at ${new URL(page).host} does not answer. Is it still running?`);
  });
  if (response.ok) return response;
  const reply = await jsonOf(response, failure);
  throw new Refusal(reply?.error ?? `${new URL(page).host} answered ${response.status}, and not as Autolens would.`);
}

/** Null for any other reply, such as the page of a static host or a proxy. */
export async function jsonOf<Output>(response: Response, schema: v.GenericSchema<unknown, Output>) {
  const json: unknown = await response.json().catch(() => null);
  const result = v.safeParse(schema, json);
  return result.success ? result.output : null;
}
