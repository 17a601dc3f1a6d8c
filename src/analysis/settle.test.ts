import { expect, test } from 'vitest';
import { settle } from './settle';
import { analyzedHunk, sidesOf } from './testing/hunks';

const compiler = 'clangd 19';

function rewriteOf(notation: string) {
  return analyzedHunk(...sidesOf(`void f() {\n${notation}\n}`)).rewrites[0];
}

test('`same` clears what the patch only suspected, and joins one pattern', () => {
  const [a, b] = ['‹bool|auto› b = flags[0];', '‹Pet*|auto*› p = adopt();'].map((notation) =>
    settle(rewriteOf(notation), { compiler, oldType: 'X', newType: 'X', same: true }),
  );
  expect(a).toMatchObject({ verdict: 'same', findings: [], shape: b.shape, reason: b.reason });
});

test('an answer that settles nothing leaves the verdict and the findings', () => {
  const rewrite = rewriteOf('‹bool|auto› b = flags[0];');
  const answer = { compiler, unsettled: 'a template' };
  expect(settle(rewrite, answer)).toEqual({ ...rewrite, answer });
});

test.each([
  ['unsigned int', 'unsigned char', 'risk narrowed'],
  ['long', 'long long', 'note overloads-changed'],
  ['const StringRef&', 'StringRef', 'risk reference-dropped'],
  ['Handle*', '(anonymous namespace)::FileHandle*', 'note base-or-derived'],
  ['std::unique_ptr<Shape>', 'std::unique_ptr<Ring>', 'note base-or-derived'],
  ['QString', 'QStringBuilder<QString, QString>', 'risk lazy-proxy'],
  ['Eigen::Matrix<double, 3, 3>', 'const Eigen::Product<A, B, 0>', 'note const-added, risk lazy-proxy'],
  ['std::_Bit_reference', 'bool', 'risk proxy-dropped'],
  ['const std::pair<int, int>&', 'const std::pair<const int, int>&', 'note pair-copy-removed'],
  ['std::__wrap_iter<const int*>', 'std::__wrap_iter<int*>', 'note const-iterator-lost'],
  ['std::string', 'std::basic_string_view<char>', 'risk conversion-changed'],
  ['int (*)()', '(lambda)', 'risk conversion-changed'],
])('%s to %s gives: %s', (oldType, newType, expected) => {
  const { verdict, findings } = settle(rewriteOf('‹T|auto› x = f();'), { compiler, oldType, newType, same: false });
  expect([verdict, findings.map(({ level, rule }) => `${level} ${rule}`).join(', ')]).toEqual(['changed', expected]);
});
