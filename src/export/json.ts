import { findingsOf } from '../analysis/findings';
import type { Finding, PlacedFinding, Rewrite } from '../analysis/model';
import { statisticsOf } from '../analysis/statistics';
import { lineNumber } from '../patch/lines';
import { opinionsOn } from '../review/decisions';
import { groupBy } from '../review/group-by';
import type { Review, ReviewFile, ReviewHunk } from '../review/model';
import { threadsOf, type Thread } from '../review/threads';
import { commitsOf, type ExportSource } from './source';

/** Fields may be added within a version; none is removed or changes its meaning. */
const VERSION = 1;

export function renderJson({ review, analysis }: ExportSource): string {
  const report = {
    version: VERSION,
    style: review.style,
    warnings: analysis.warnings,
    statistics: statisticsOf(analysis.files),
    commits: commitsOf(analysis).map(({ title, hash, files }) => ({
      title,
      hash,
      files: files.map((file) => fileJson(file, review)),
    })),
    threads: threadsOf(review.work, analysis.files).map(threadJson),
  };
  return `${JSON.stringify(report)}\n`;
}

function fileJson({ path, oldPath, status, binary, added, deleted, hunks }: ReviewFile, review: Review) {
  return { path, oldPath, status, binary, added, deleted, hunks: hunks.map((hunk) => hunkJson(hunk, review)) };
}

function hunkJson(hunk: ReviewHunk, { style, work }: Review) {
  const { oldStart, newStart, added, deleted, label, pure } = hunk;
  const findings = groupBy(findingsOf(hunk, style), ({ rewrite }) => rewrite);
  const placed = (finding: PlacedFinding) => ({
    ...findingJson(finding),
    newLine: lineNumber(hunk, 'new', finding.marks[0].row),
  });
  return {
    oldStart,
    newStart,
    added,
    deleted,
    label,
    pure,
    rewrites: hunk.rewrites.map((rewrite) => rewriteJson(rewrite, findings.get(rewrite) ?? [])),
    findings: findings.get(null)?.map(placed) ?? [],
    decisions: opinionsOn(work, hunk).map(({ author, decision }) => ({ author: author.name, decision })),
  };
}

function rewriteJson(rewrite: Rewrite, findings: readonly Finding[]) {
  const { name, direction, oldType, newType, oldLine, newLine, verdict, reason, answer } = rewrite;
  return {
    name,
    direction,
    oldType,
    newType,
    oldLine,
    newLine,
    verdict,
    reason,
    findings: findings.map(findingJson),
    answer,
  };
}

function findingJson({ rule, level, message, suggestion }: Finding) {
  return { rule, level, message, suggestion };
}

function threadJson({ anchor, hunk, file, resolved, outdated, comments }: Thread) {
  const lines = anchor.kind === 'lines' ? anchor : null;
  return {
    commit: file?.commit ?? null,
    path: anchor.kind === 'review' ? null : anchor.path,
    side: lines?.side ?? null,
    startLine: lines && hunk && lineNumber(hunk, lines.side, lines.from),
    endLine: lines && hunk && lineNumber(hunk, lines.side, lines.to),
    resolved,
    outdated,
    comments: comments.map(({ author, text }) => ({ author: author.name, text })),
  };
}
