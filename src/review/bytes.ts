export type Bytes = Uint8Array<ArrayBuffer>;

/** A whole stream, or null as soon as it passes `limit` bytes. */
export async function readAtMost(stream: ReadableStream<Bytes>, limit: number): Promise<Bytes | null> {
  const reader = stream.getReader();
  const chunks: Bytes[] = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > limit) {
      await reader.cancel();
      return null;
    }
    chunks.push(chunk.value);
  }
  return bytesOf(new Blob(chunks));
}

export async function bytesOf(source: Blob | Response): Promise<Bytes> {
  return new Uint8Array(await source.arrayBuffer());
}
