import { Unzip, UnzipInflate } from 'fflate';
import { checkFileSize } from './limit';
import type { Warning } from './model';
import { Refusal } from './refusal';

/** Deflate packs at most about a thousand to one, so one step cannot overshoot the limit by much. */
const STEP = 16_384;

const PATCH_NAME = /\.(?:diff|patch|mbox|eml|base64)$/i;
const FOLDER_OR_HIDDEN = /\/$|(?:^|\/)(?:\.(?![./])|__MACOSX\/)/;

export async function gunzip(bytes: Uint8Array): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const collector = new WritableStream<Uint8Array>({
    write(chunk) {
      checkFileSize((size += chunk.length));
      chunks.push(chunk);
    },
  });
  await new ReadableStream<BufferSource>({
    start(controller) {
      for (const step of stepsOf(bytes)) controller.enqueue(step);
      controller.close();
    },
  })
    .pipeThrough(new DecompressionStream('gzip'))
    .pipeTo(collector);
  return join(chunks);
}

/** The patches of an archive, in the order of their names. */
export async function unzip(bytes: Uint8Array): Promise<{ files: Uint8Array[]; warnings: Warning[] }> {
  const entries: { name: string; chunks: Uint8Array[] }[] = [];
  let size = 0;
  const stream = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    if (!FOLDER_OR_HIDDEN.test(file.name)) entries.push({ name: file.name, chunks });
    file.ondata = (error, chunk) => {
      if (error) throw error;
      checkFileSize((size += chunk.length));
      chunks.push(chunk);
    };
    file.start();
  });
  stream.register(UnzipInflate);
  stepsOf(bytes).forEach((step, index, steps) => stream.push(step, index === steps.length - 1));
  if (entries.length === 0) throw new Refusal('This zip file holds no file.');

  entries.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  const named = entries.filter(({ name }) => PATCH_NAME.test(name));
  const patches = named.length > 0 ? named : entries;
  const others = entries.length - patches.length;
  const message = `Only the zip file’s patches were read; other files in it (${others}) were left out.`;
  return {
    files: await Promise.all(patches.map(({ chunks }) => join(chunks))),
    warnings: others > 0 ? [{ message }] : [],
  };
}

function stepsOf(bytes: Uint8Array): Uint8Array<ArrayBuffer>[] {
  return Array.from({ length: Math.ceil(bytes.length / STEP) }, (_, index) =>
    bytes.slice(index * STEP, (index + 1) * STEP),
  );
}

async function join(chunks: Uint8Array[]): Promise<Uint8Array> {
  return new Uint8Array(await new Blob(chunks.map((chunk) => chunk.slice())).arrayBuffer());
}
