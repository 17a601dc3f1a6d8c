import { AwsClient } from 'aws4fetch';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, vi } from 'vitest';

const WEED = process.env.AUTOLENS_WEED || 'weed';
const CREDENTIALS = { accessKeyId: 'autolens', secretAccessKey: 'for-tests-only' };
const PARTS = ['s3', 'master', 'volume', 'filer'];
const PORT_FLAGS = PARTS.flatMap((part) => [`-${part}.port`, `-${part}.port.grpc`]);

/** A program that AUTOLENS_WEED names but that does not run is a failure, not a skip. */
export const hasSeaweedFs = Boolean(process.env.AUTOLENS_WEED) || spawnSync(WEED, ['version']).status === 0;

/** Starts an S3 service with one bucket, on loopback alone and with telemetry off. */
export async function startSeaweedFs(bucket: string) {
  const folder = mkdtempSync(join(tmpdir(), 'autolens-weed-'));
  const credentials = [{ accessKey: CREDENTIALS.accessKeyId, secretKey: CREDENTIALS.secretAccessKey }];
  const identities = [{ name: 'autolens', credentials, actions: ['Admin', 'Read', 'List', 'Write'] }];
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities }));

  const ports = await freePorts(PORT_FLAGS.length);
  const flags = [
    ...PORT_FLAGS.map((flag, index) => `${flag}=${ports[index]}`),
    '-ip=127.0.0.1',
    '-ip.bind=127.0.0.1',
    '-master.telemetry=false',
    '-master.peers=none',
    '-master.volumeSizeLimitMB=64',
    '-volume.max=32',
    '-s3',
    '-s3.port.iceberg=0',
    `-dir=${folder}`,
    `-s3.config=${join(folder, 's3.json')}`,
    `-s3.localSocket=${join(folder, 's3.sock')}`,
    `-filer.localSocket=${join(folder, 'filer.sock')}`,
  ];
  const weed = spawn(WEED, [`-logdir=${folder}`, 'server', ...flags], {
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: folder },
    stdio: 'ignore',
  });
  await once(weed, 'spawn');
  const exited = once(weed, 'exit');
  const stop = async () => {
    weed.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true });
    // No flag moves these sockets.
    for (const [index, part] of PARTS.entries()) {
      rmSync(`/tmp/seaweedfs-${part}-grpc-${ports[2 * index + 1]}.sock`, { force: true });
    }
  };

  const endpoint = `http://127.0.0.1:${ports[0]}`;
  const client = new AwsClient({ ...CREDENTIALS, service: 's3', region: 'us-east-1', retries: 0 });
  const makeBucket = async () => expect((await client.fetch(`${endpoint}/${bucket}`, { method: 'PUT' })).ok).toBe(true);
  await vi.waitFor(makeBucket, { timeout: 90_000, interval: 250 }).catch(async (error) => {
    await stop();
    throw error;
  });
  const environment = {
    AWS_ENDPOINT_URL: endpoint,
    AWS_ACCESS_KEY_ID: CREDENTIALS.accessKeyId,
    AWS_SECRET_ACCESS_KEY: CREDENTIALS.secretAccessKey,
  };
  return { environment, stop };
}

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}
