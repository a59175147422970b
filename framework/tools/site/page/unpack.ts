// Unpacking what a stranger may have packed.

// Null as soon as there is more than `most`. Rejects what is damaged or cut short.
export async function unpack(packed: Blob, format: 'gzip' | 'deflate', most: number): Promise<Uint8Array | null> {
  // A piece is unpacked whole and may grow a thousandfold, so the pieces are small.
  const bytes = new Uint8Array(await packed.arrayBuffer()), PIECE = 16 << 10;
  let given = 0;
  const source = new ReadableStream<BufferSource>({
    pull: (stream) => (given < bytes.length ? stream.enqueue(bytes.subarray(given, (given += PIECE))) : stream.close()),
  });
  const reader = source.pipeThrough(new DecompressionStream(format)).getReader(), pieces = [];
  for (let size = 0; size <= most; ) {
    const { done, value } = await reader.read();
    if (done) return new Uint8Array(await new Blob(pieces).arrayBuffer());
    pieces.push(value);
    size += value.length;
  }
  reader.cancel().catch(() => undefined);
  return null;
}
