import { InvalidArgumentError, Option } from 'commander';

export const LOOPBACK = '127.0.0.1';
/** The year in which `auto` began to deduce. */
export const DEFAULT_PORT = 2011;

export function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Give a port from 0 to 65535.');
  return Number(text);
}

export function parsePositive(text: string): number {
  const number = Number(text);
  if (!Number.isFinite(number) || number <= 0) throw new InvalidArgumentError('Give a number above 0.');
  return number;
}

export function parseWebAddress(text: string): string {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new InvalidArgumentError('Give an address that starts with http:// or https://.');
  }
  return text;
}

/** With no value, the usual ports are tried in turn. */
export function pagePortOption(): Option {
  return new Option('--port <n>', `the port to serve the page on (default: ${DEFAULT_PORT})`).argParser(parsePort);
}

export function baseUrlOption(): Option {
  return new Option('--base-url <url>', 'the Autolens page that the link opens')
    .env('AUTOLENS_BASE_URL')
    .default(`http://${LOOPBACK}:${DEFAULT_PORT}/`)
    .argParser(parseWebAddress);
}

/** An unset shell variable must not come to mean every interface, or the current folder. */
export function parseNonEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It is empty.');
  return text;
}
