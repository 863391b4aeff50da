import { within } from "@memwarden/gates/schema";
import { statementOf } from "../consolidate/consolidate.js";
import { cut } from "../text.js";
import type { AdmitText, Embed, RelatedRecord } from "../types.js";
import { searchableText } from "./terms.js";

/** Hosted models take about 8,000 tokens, and a Chinese character can be two. */
const MAX_EMBEDDED_LENGTH = 4000;
/** Past this, a search by words now is better than one by meaning later. */
const QUERY_WAIT_MS = 1000;
/** A text that any working model takes. */
const PROBE = "memory";

export type QueryVector = { vector: number[]; problem?: undefined } | { vector?: undefined; problem: string };

/** The name to store beside a vector. */
export function modelOf(embed: Embed): string {
  return embed.model ?? "unnamed";
}

/** What an embedder may see of a record, which can be older than the policy: perhaps nothing. */
export function textToEmbed({ type, text, createdAt }: Omit<RelatedRecord, "id">, admit: AdmitText): string {
  const statement = statementOf(text);
  // A preference's context and categories would give away what its statement has lost.
  const isCut = statement !== text && admit(type, statement) !== statement.trim();
  return admit(type, isCut ? statement : searchableText(text), createdAt);
}

/** A vector for each stored text, but none for one that is empty or that the model refuses. Rejects if the embedder is down. */
export async function embedRecords(embed: Embed, texts: readonly string[]): Promise<(number[] | undefined)[]> {
  const searchable = texts.filter(Boolean).map(searchableText);
  if (searchable.length === 0) return texts.map(() => undefined);
  const vectors = await vectorsOf(embed, searchable).catch(async () => {
    // One text that the model refuses would otherwise hold up all that come after it.
    await vectorsOf(embed, [PROBE]);
    const each: (number[] | undefined)[] = [];
    for (const text of searchable) each.push((await vectorsOf(embed, [text]).catch(() => []))[0]);
    return each;
  });
  return texts.map((text) => (text ? vectors.shift() : undefined));
}

/** Gives a query's vector, or else the problem to report while searching by words. It never rejects. */
export function queryEmbedder(embed: Embed): (query: string) => Promise<QueryVector> {
  // One recall is several searches at once, which share a call.
  const running = new Map<string, Promise<QueryVector>>();

  async function ask(query: string): Promise<QueryVector> {
    const late = new Error(`did not answer within ${QUERY_WAIT_MS} ms`);
    const answer = await within({ ms: QUERY_WAIT_MS, late: () => late }, () => vectorsOf(embed, [query])).then(
      ([vector]): QueryVector => ({ vector: vector as number[] }),
      // A provider's message may quote the query or the key.
      (error) => {
        const cause = error?.statusCode ? `HTTP ${error.statusCode}` : (error?.code ?? error?.name);
        return without(error === late ? late.message : `failed (${cause})`);
      },
    );
    running.delete(query);
    return answer;
  }

  function without(what: string): QueryVector {
    return { problem: `The embedder "${modelOf(embed)}" ${what}, so this search matched words only.` };
  }

  return (query) => {
    if (!running.has(query)) running.set(query, ask(query));
    return running.get(query) as Promise<QueryVector>;
  };
}

async function vectorsOf(embed: Embed, texts: string[]): Promise<number[][]> {
  const given = await embed(texts.map((text) => cut(text, MAX_EMBEDDED_LENGTH)));
  const vectors = given.map((vector) => Array.from(vector));
  if (vectors.length === texts.length && vectors.every((one) => one.length > 0 && one.every(Number.isFinite))) {
    return vectors;
  }
  throw Object.assign(new Error("`embed` must give one vector of numbers for each text."), { code: "bad_vectors" });
}
