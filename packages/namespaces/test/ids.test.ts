import { readFileSync } from "node:fs";
import { createNamespaces } from "@memwarden/namespaces";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ann } from "./memory.js";

const shared = createNamespaces();
const alone = createNamespaces({ namespaces: { actor: "{user}" } });

test.each(["ann", "user-42", "Kim", "a_b", "org:7", "123e4567-e89b-12d3-a456-426614174000"])(
  "the legal id %s stays as it is, so an existing Memory still opens",
  (user) => {
    expect(alone.actorId({ tenant: "acme", user })).toBe(user);
    expect(shared.actorId({ tenant: "acme", user })).toBe(`acme:${user}`);
  },
);

test("different users get different actor ids, which the service accepts and which can't nest", () => {
  const piece = fc.oneof(
    fc.constantFrom("a", ":", "/", "-", "_", "mw-h1-", "x".repeat(250), "shared_experience"),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  const user = fc
    .array(piece, { minLength: 1, maxLength: 4 })
    .map((pieces) => pieces.join(""))
    .filter((text) => text.trim() !== "");
  fc.assert(
    fc.property(fc.uniqueArray(user, { minLength: 2 }), fc.constantFrom(shared, alone), (users, namespaces) => {
      const actorOf = (id) => namespaces.actorId({ tenant: "acme", user: id });
      // A user may also be named after another's hashed id.
      const all = [...new Set([...users, ...users.map((id) => actorOf(id).replace("acme:", ""))])].map(actorOf);
      expect(new Set([...all, namespaces.sharedActorId("acme")]).size).toBe(all.length + 1);
      for (const id of all) expect(id).toMatch(/^(?=.{1,255}$)[a-zA-Z0-9][\w-]*(:[\w-]+)*$/);
    }),
    { seed: 9, numRuns: 300 },
  );
});

test.each(["a:b", "a/b", "北方", "-a"])("the tenant id %s is refused", (tenant) => {
  expect(() => shared.actorId({ tenant, user: "ann" })).toThrow(/tenant id/);
});

test("a tenant's policy refuses another tenant's identity", () => {
  expect(() => createNamespaces({ tenant: "globex" }).writeFields(ann)).toThrow(/`globex` alone/);
});

test("ids and labels keep the form in which they are already stored", () => {
  const stored = JSON.parse(readFileSync(new URL("fixtures/stored-v1.json", import.meta.url), "utf8"));
  for (const { options, identity, memory, fields } of stored) {
    expect(createNamespaces(options).writeFields(identity, { memory })).toEqual(fields);
  }
  expect(stored).toHaveLength(5);
});
