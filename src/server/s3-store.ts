import { AwsClient } from 'aws4fetch';
import { XMLParser } from 'fast-xml-parser';
import * as v from 'valibot';
import { Refusal } from '../patch/refusal';
import { bytesOf } from '../review/bytes';
import type { Store } from './store';

type Environment = Readonly<Record<string, string | undefined>>;

const LOCATION = /^s3:\/\/([a-z\d][a-z\d.-]*)((?:\/[\w-][\w.-]*)*)\/?$/;
const TIMEOUT_MS = 60_000;

const xml = new XMLParser({ parseTagValue: false, isArray: (tag) => tag === 'Contents' });
const failure = v.object({ Error: v.object({ Code: v.string() }) });
const listing = v.object({
  ListBucketResult: v.object({
    Contents: v.optional(v.array(v.object({ Key: v.string(), Size: v.string() })), []),
    NextContinuationToken: v.optional(v.string()),
  }),
});

/** `s3://BUCKET/PREFIX` on any S3-compatible service, set up by the variables that AWS's own tools read. */
export function s3Store(location: string, environment: Environment): Store {
  const [, bucket, path = ''] = LOCATION.exec(location) ?? [];
  if (!bucket) throw new Refusal(`${location} is not of the form s3://BUCKET or s3://BUCKET/PREFIX.`);
  const prefix = `${path}/`.slice(1);
  const { client, endpoint } = connect(environment);

  const request = (method: string, target: string, body?: BodyInit) =>
    client.fetch(`${endpoint}/${bucket}${target}`, { method, body, signal: AbortSignal.timeout(TIMEOUT_MS) });

  return {
    location,

    async put(name, bytes) {
      await textOf(await request('PUT', `/${prefix}${name}`, bytes));
    },

    async get(name) {
      const response = await request('GET', `/${prefix}${name}`);
      if (response.ok) return bytesOf(response);
      // A missing bucket is a 404 too, but it is no missing link.
      const code = await codeOf(response);
      if (code === 'NoSuchKey') return null;
      throw new Error(`S3 answered ${code}`);
    },

    async delete(name) {
      await textOf(await request('DELETE', `/${prefix}${name}`));
    },

    async *list() {
      const query = new URLSearchParams({ 'list-type': '2', prefix, delimiter: '/' });
      for (;;) {
        const text = await textOf(await request('GET', `?${query}`));
        const { Contents, NextContinuationToken } = v.parse(listing, xml.parse(text)).ListBucketResult;
        for (const { Key, Size } of Contents) yield { name: Key.slice(prefix.length), size: Number(Size) };
        if (!NextContinuationToken) return;
        query.set('continuation-token', NextContinuationToken);
      }
    },
  };
}

function connect(environment: Environment): { client: AwsClient; endpoint: string } {
  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = environment;
  if (!accessKeyId || !secretAccessKey) {
    throw new Refusal('An S3 store needs AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY in the environment.');
  }
  const { AWS_ENDPOINT_URL_S3, AWS_ENDPOINT_URL, AWS_SESSION_TOKEN: sessionToken } = environment;
  const region = environment.AWS_REGION || environment.AWS_DEFAULT_REGION || 'us-east-1';
  const endpoint = AWS_ENDPOINT_URL_S3 || AWS_ENDPOINT_URL || `https://s3.${region}.amazonaws.com`;
  return {
    client: new AwsClient({ accessKeyId, secretAccessKey, sessionToken, region, service: 's3', retries: 3 }),
    endpoint: endpoint.replace(/\/$/, ''),
  };
}

async function textOf(response: Response): Promise<string> {
  if (response.ok) return response.text();
  throw new Error(`S3 answered ${await codeOf(response)}`);
}

async function codeOf(response: Response): Promise<string> {
  const reply = v.safeParse(failure, xml.parse(await response.text()));
  return reply.success ? reply.output.Error.Code : String(response.status);
}
