import { namesActor } from "@memwarden/namespaces";
import type { MemoryStore } from "../store.js";

/**
 * The namespaces, anywhere in the Memory, that name one of `ids`. A deleted strategy, an earlier template
 * or another program can leave records where no template leads, and AgentCore finds those only by listing everything.
 */
export async function namespacesNaming(
  store: MemoryStore,
  tenant: string,
  ids: readonly string[],
  maxListed: number = Number.POSITIVE_INFINITY,
): Promise<string[]> {
  if (store.namespacesNaming) return store.namespacesNaming(tenant, ids);
  const found = new Set<string>();
  let listed = 0;
  for await (const { namespaces } of store.list(tenant, { where: { namespacePath: "/" } })) {
    const [namespace = ""] = namespaces;
    if (ids.some((id) => namesActor(namespace, id))) found.add(namespace);
    if (++listed >= maxListed) break;
  }
  return [...found];
}
