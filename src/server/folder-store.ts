import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Store } from './store';

/** A file for each object, readable by this user alone. The folder is made by the first write. */
export function folderStore(folder: string): Store {
  return {
    location: folder,

    async put(name, bytes) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      // A draft that a crash leaves behind starts with the object's name, and so is purged when that would be.
      const draft = join(folder, `${name}.${randomUUID()}.tmp`);
      try {
        await writeFile(draft, bytes, { mode: 0o600, flush: true });
        await rename(draft, join(folder, name));
      } finally {
        await rm(draft, { force: true });
      }
      await syncFolder(folder);
    },

    get: (name) => readFile(join(folder, name)).catch(nullIfMissing),

    delete: (name) => rm(join(folder, name), { force: true }),

    async *list() {
      for (const name of (await readdir(folder).catch(nullIfMissing)) ?? []) {
        const stats = await stat(join(folder, name)).catch(nullIfMissing);
        if (stats?.isFile()) yield { name, size: stats.size };
      }
    },
  };
}

/** A rename outlives a power cut only once its folder is on disk. Windows cannot flush a folder. */
async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}

function nullIfMissing(error: NodeJS.ErrnoException): null {
  if (error.code === 'ENOENT') return null;
  throw error;
}
