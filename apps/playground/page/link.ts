import { Base64 } from "js-base64";
import type { Subject } from "./engine/texts.js";

export const LINK_PREFIX = "#policy=";
const VERSION = "1";
const MAX_LINK_CHARACTERS = 64_000;
const MAX_UNPACKED_BYTES = 2_000_000;

export class LinkError extends Error {
  constructor(readonly code: "damaged" | "tooLarge" | "newer") {
    super(code);
  }
}

/** The fragment of a link: a version, then the policy as deflated JSON. A browser sends no fragment to any server. */
export async function writeLink({ file, texts: { files } }: Subject): Promise<string> {
  const json = new Blob([JSON.stringify({ file, files })]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const fragment = `${LINK_PREFIX}${VERSION}.${Base64.fromUint8Array(new Uint8Array(packed), true)}`;
  if (json.size > MAX_UNPACKED_BYTES || fragment.length > MAX_LINK_CHARACTERS) throw new LinkError("tooLarge");
  return fragment;
}

export async function readLink(fragment: string): Promise<Subject> {
  if (fragment.length > MAX_LINK_CHARACTERS) throw new LinkError("tooLarge");
  const [, version, data] = /^(\d+)\.([\w-]+)$/.exec(fragment.slice(LINK_PREFIX.length)) ?? [];
  if (!data) throw new LinkError("damaged");
  if (version !== VERSION) throw new LinkError("newer");
  const { file, files } = await unpack(data).catch((error) => {
    throw error instanceof LinkError ? error : new LinkError("damaged");
  });
  const isTextMap = files instanceof Object && Object.values(files).every((text) => typeof text === "string");
  if (!isTextMap || typeof file !== "string" || !Object.hasOwn(files, file)) throw new LinkError("damaged");
  return { file, texts: { roots: [file], files: files as Record<string, string> } };
}

async function unpack(data: string): Promise<{ file?: unknown; files?: unknown }> {
  const packed = new Blob([Base64.toUint8Array(data) as BlobPart]);
  const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MAX_UNPACKED_BYTES) throw new LinkError("tooLarge");
    chunks.push(next.value);
  }
  return { ...JSON.parse(await new Blob(chunks).text()) };
}
