import { type FocusEvent, useRef } from 'react';
import { nameOf } from '../../export/wording';
import { itemIndexOf } from '../controls/in-sight';
import { goTo } from '../state/cursor';
import { getState, setState, useStore } from '../state/store';
import { NothingShown } from '../toolbar/NothingShown';
import type { Block } from './blocks';
import { FileHead } from './FileHead';
import { FileRemarks } from './FileRemarks';
import { HunkBlock } from './HunkBlock';
import { cursorOnBlock } from './line-cursor';
import { selectPart } from './parts';
import { copySelectedCode, lockSelectionSide } from './selection';
import { useBlockVirtualizer } from './use-block-virtualizer';
import './diff.css';

export function DiffView() {
  const part = useStore(selectPart);
  const scroller = useRef<HTMLDivElement>(null);
  const { virtualizer, stickyIndex, cursorIndex } = useBlockVirtualizer(part.blocks, scroller);

  /** The cursor goes where a comment is being written, which keeps its block mounted. */
  function onFocus({ target }: FocusEvent) {
    const block = target.closest('.editor') && part.blocks[itemIndexOf(target)];
    if (block && block !== part.blocks[cursorIndex]) setState({ cursor: cursorOnBlock(getState(), block) });
  }

  if (part.blocks.length === 0) return <NothingShown />;
  return (
    <>
      {part.before && <PartLink block={part.before} title="Earlier part" />}
      <section
        ref={scroller}
        className="diff scroller"
        aria-label="Diff"
        tabIndex={0}
        onMouseDown={lockSelectionSide}
        onCopy={copySelectedCode}
        onFocus={onFocus}
      >
        <div className="blocks" style={{ height: virtualizer.getTotalSize() }}>
          {virtualizer.getVirtualItems().map(({ key, index, start }) => (
            <div
              key={key}
              ref={virtualizer.measureElement}
              data-index={index}
              className={index === stickyIndex ? 'block sticky' : 'block'}
              style={index === stickyIndex ? undefined : { top: start }}
            >
              {part.blocks[index] && <BlockContent block={part.blocks[index]} />}
            </div>
          ))}
        </div>
      </section>
      {part.after && <PartLink block={part.after} title="Later part" />}
    </>
  );
}

function BlockContent({ block }: { readonly block: Block }) {
  switch (block.kind) {
    case 'commit':
      return (
        <h2 className="commit-head row">
          <span className="soft">Commit {block.file.commit + 1}</span>
          <span className="clip">{block.commit.title ?? 'Untitled'}</span>
          <code className="soft">{block.commit.hash?.slice(0, 10)}</code>
        </h2>
      );
    case 'file':
      return <FileHead file={block.file} />;
    case 'remarks':
      return <FileRemarks file={block.file} />;
    case 'hunk':
      return <HunkBlock file={block.file} hunk={block.hunk} from={block.from} to={block.to} />;
  }
}

function PartLink({ block, title }: { readonly block: Block; readonly title: string }) {
  return (
    <button type="button" className="fold" onClick={() => goTo(cursorOnBlock(getState(), block))}>
      {title} of the diff: {nameOf(block.file)}
    </button>
  );
}
