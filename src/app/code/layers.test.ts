import { expect, test } from 'vitest';
import { syntaxColours } from './colours';
import { cut, overlay } from './layers';

/** A layer from a picture of it: each run of one letter is a stretch. */
function layer(picture: string) {
  return Array.from(picture.matchAll(/(\w)\1*/g), ({ index, 0: run }) => ({
    from: index,
    to: index + run.length,
    className: run[0],
  }));
}

function draw(stretches, length: number) {
  return cut(stretches, 0, length)
    .map(({ from, to, stretch }) => (stretch?.className.replace('syntax-', '')[0] ?? '.').repeat(to - from))
    .join('');
}

test.each([
  ['..aa..', 'bbbbbb', 'bbaabb'],
  ['aa....', '.bb..c', 'aab..c'],
  ['......', '.bb...', '.bb...'],
  ['aaaaaa', '.bb...', 'aaaaaa'],
])('%s over %s is %s', (upper, lower, both) => expect(draw(overlay(layer(upper), layer(lower)), 6)).toBe(both));

test.each([
  [['int n = 1;'], ['kkk.....l.']],
  [
    ['a /* b', '', 'c */ if'],
    ['..cccc', '', 'cccc.kk'],
  ],
  [['end */ 1'], ['cccccc.l']],
])('%j is coloured %j', (lines, pictures) => {
  expect(syntaxColours(lines).map((colours, index) => draw(colours, lines[index].length))).toEqual(pictures);
});
