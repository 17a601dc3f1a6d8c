import { checkFileSize } from './limit';
import type { Warning } from './model';
import { Refusal } from './refusal';
import { decodeText, encodingWarnings } from './text';

/** Turns a file into the text of each patch in it: one, unless it is a zip archive. */
export async function decodePatches(bytes: Uint8Array): Promise<{ texts: string[]; warnings: Warning[] }> {
  checkFileSize(bytes.length);
  const { files, warnings } = await unpack(bytes);
  const texts = files.map(decodeText);
  return { texts, warnings: [...warnings, ...texts.flatMap(encodingWarnings)] };
}

async function unpack(bytes: Uint8Array): Promise<{ files: Uint8Array[]; warnings: Warning[] }> {
  const format = startsWith(bytes, 0x1f, 0x8b) ? 'gzip' : startsWith(bytes, 0x50, 0x4b, 3, 4) ? 'zip' : null;
  if (format === null) return { files: [bytes], warnings: [] };
  const { gunzip, unzip } = await import('./archives');
  try {
    return format === 'gzip' ? { files: [await gunzip(bytes)], warnings: [] } : await unzip(bytes);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`This ${format} file is cut short or damaged. Download it again, or unpack it first.`);
  }
}

function startsWith(bytes: Uint8Array, ...magic: number[]): boolean {
  return magic.every((byte, index) => bytes[index] === byte);
}
