// Version 1 of the review format: see docs/format.md. All that it accepts, later releases must accept too.
import * as v from 'valibot';
import { STYLE_GUIDES, type StyleGuideId } from '../../analysis/style-guides';
import type { Review } from '../model';

/** The last time that a `Date` can hold. Later ones are brought down to it, so that an edit can still come after. */
const END_OF_TIME = 8.64e15;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const time = v.pipe(v.number(), v.integer(), v.minValue(0), v.toMaxValue(END_OF_TIME));
const path = v.nullable(v.string());

/** Ids and keys index plain objects, where a name such as `toString` is already taken. */
const key = v.pipe(
  v.string(),
  v.check((text) => !(text in Object.prototype), 'Reserved name'),
);

function stamped<Value extends v.GenericSchema>(value: Value) {
  return v.object({ value, at: time });
}

const anchor = v.pipe(
  v.variant('kind', [
    v.object({ kind: v.literal('review') }),
    v.object({ kind: v.literal('file'), path, nth: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))) }),
    v.object({
      kind: v.literal('lines'),
      path,
      hunk: key,
      side: v.picklist(['old', 'new']),
      from: count,
      to: count,
      quote: v.string(),
    }),
    v.object({ kind: v.literal('reply'), thread: key }),
  ]),
  v.check((each) => each.kind !== 'lines' || each.from <= each.to, 'The rows run backwards'),
);

const contribution = v.object({
  name: stamped(v.string()),
  decisions: v.record(key, stamped(v.nullable(v.picklist(['accepted', 'flagged'])))),
  comments: v.record(key, stamped(v.object({ anchor, created: time, text: v.nullable(v.string()) }))),
  resolutions: v.record(key, stamped(v.boolean())),
});

const answer = v.union([
  v.object({ compiler: v.string(), oldType: v.string(), newType: v.string(), same: v.boolean() }),
  v.object({ compiler: v.string(), unsettled: v.string() }),
]);

/** A guide that a later release has added is no reason to refuse a review. */
const style = v.fallback(
  v.custom<StyleGuideId>((id) => typeof id === 'string' && Object.hasOwn(STYLE_GUIDES, id)),
  'none',
);

export const reviewSchema: v.GenericSchema<unknown, Review> = v.object({
  patches: v.pipe(v.array(v.string()), v.nonEmpty('No patch')),
  work: v.record(key, contribution),
  style,
  answers: v.record(key, answer),
  focus: v.nullable(key),
});
