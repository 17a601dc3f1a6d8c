// What a store holds: a version byte, a nonce, then the AES-GCM ciphertext, which authenticates all three.
import { Refusal } from '../../patch/refusal';
import { bytesOf, type Bytes } from '../bytes';
import { checkVersion, FORMAT_VERSION } from '../review-file';

const KEY_BYTES = 16;
const HEADER_BYTES = 1 + 12;

/** Browsers offer WebCrypto only to pages on HTTPS or loopback. */
export function canEncrypt(): boolean {
  return 'subtle' in crypto;
}

/** Encrypts under a new key. */
export async function seal(plain: Bytes): Promise<{ sealed: Bytes; key: Bytes }> {
  const key = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
  const header = crypto.getRandomValues(new Uint8Array(HEADER_BYTES));
  header[0] = FORMAT_VERSION;
  const ciphertext = await crypto.subtle.encrypt(parametersOf(header), await importKey(key), plain);
  return { sealed: await bytesOf(new Blob([header, ciphertext])), key };
}

export async function unseal(sealed: Bytes, key: Bytes): Promise<Bytes> {
  const [header, ciphertext] = [sealed.subarray(0, HEADER_BYTES), sealed.subarray(HEADER_BYTES)];
  checkVersion(header[0] ?? 0);
  try {
    return new Uint8Array(await crypto.subtle.decrypt(parametersOf(header), await importKey(key), ciphertext));
  } catch {
    throw new Refusal('The key in this link is wrong: it does not decrypt the review. Ask for the link again.');
  }
}

function parametersOf(header: Bytes): AesGcmParams {
  return { name: 'AES-GCM', iv: header.subarray(1), additionalData: header };
}

function importKey(key: Bytes): Promise<CryptoKey> {
  return crypto.subtle.importKey('raw', key, 'AES-GCM', false, ['encrypt', 'decrypt']);
}
