import { checkShelves, fitAddress, shelvesOf, widensWithout } from "@memwarden/namespaces";
import type { Policy } from "@memwarden/policy-schema";
import { codeOf } from "../errors.js";
import type { MemoryStore } from "../store.js";
import type { Send } from "./delivery.js";

export function createSend(openStore: () => Promise<MemoryStore>, policyOf: (tenant: string) => Policy): Send {
  return async (write, options) => {
    const store = await openStore();
    const policy = policyOf(write.tenant);
    const personal = write.pool === "personal";
    const memory = await store.describe(write.tenant, { signal: options?.signal }).catch((error: unknown) => {
      // A role that may write but not look up can still send what is safe in any Memory.
      const safeAnywhere = !write.namespaceVariables && !(personal && widensWithout(policy, write, []));
      if (codeOf(error) !== "denied" || !safeAnywhere) throw error;
    });
    if (!memory) return store.write(write, options);
    if (personal) checkShelves(policy, write, shelvesOf(memory));
    return store.write(fitAddress(write, memory), options);
  };
}
