import * as v from 'valibot';
import { MAX_FILE_SIZE } from '../patch/limit';
import { Refusal } from '../patch/refusal';
import type { Review } from './model';
import { FORMAT_NAME } from './recognize';
import { reviewSchema } from './format/schema';

export const FORMAT_VERSION = 1;
export const REVIEW_FILE_EXTENSION = '.autolens.json';

const header = v.object({ format: v.literal(FORMAT_NAME), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/** The text of a review file, which is also what links carry. */
export function writeReviewFile({ style, focus, work, answers, patches }: Review): string {
  const file = { format: FORMAT_NAME, version: FORMAT_VERSION, style, focus, work, answers, patches };
  const text = `${JSON.stringify(file)}\n`;
  if (new Blob([text]).size <= MAX_FILE_SIZE) return text;
  throw new Refusal(
    `This review would take more than ${MAX_FILE_SIZE / 1e6} MB, and could not be opened again. Share it in parts.`,
  );
}

export function readReviewFile(text: string): Review {
  const json = parseJson(text);
  checkVersion(validate(header, json).version);
  return validate(reviewSchema, json);
}

export function checkVersion(version: number): void {
  if (version <= FORMAT_VERSION) return;
  throw new Refusal(
    `This review was made by a newer Autolens: its format is version ${version}, and this one reads up to ` +
      `${FORMAT_VERSION}. Update Autolens, or open the review where it was made.`,
  );
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('This review file is cut short or damaged: it is not valid JSON. Ask for it again.');
  }
}

function validate<Output>(schema: v.GenericSchema<unknown, Output>, json: unknown): Output {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  // The place is the sender's text, and may reach a terminal.
  const place = (v.getDotPath(result.issues[0]) ?? 'its top level').slice(0, 120).replaceAll(/[^ -~]/g, '?');
  throw new Refusal(`This review is damaged: there is a missing or wrong value at ${place}. Ask for it again.`);
}
