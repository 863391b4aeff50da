import type { RecordSelector } from "@memwarden/core";
import { expectTexts, must, type StoreCheck } from "./rig.js";

const TEA = "The user prefers jasmine tea. 用户喜欢茉莉花茶。";
const BICYCLE = "The user owns a folding bicycle.";
const CELLO = "The user plays the cello.";
/** More than a page, and more than a batch. */
const MANY = 105;

export const RECORD_CHECKS: StoreCheck[] = [
  {
    name: "a record comes back with its id, text, namespace and labels",
    async run(rig): Promise<undefined> {
      const { record, selector } = await rig.shelf("-whole");
      const sent = [record(TEA), record(BICYCLE)];
      const ids = await rig.create(sent);
      for (const stored of await rig.listed(selector, [TEA, BICYCLE])) {
        const given = sent[ids.indexOf(stored.memoryRecordId)];
        must(given?.text === stored.content.text, "the ids that `createRecords` gave are not in the records' order");
        must(stored.namespaces.join() === given.namespace, "the record's namespace changed");
        must(stored.createdAt instanceof Date, "`createdAt` is not a Date");
        for (const [key, { stringValue }] of Object.entries(given.metadata ?? {})) {
          must(stored.metadata?.[key]?.stringValue === stringValue, `the label \`${key}\` was lost`);
        }
      }
    },
  },
  {
    name: "reads keep to one namespace, even beside an id that begins alike",
    async run(rig): Promise<undefined> {
      const [own, other] = [await rig.shelf("-4"), await rig.shelf("-42")];
      await rig.create([own.record(TEA), other.record(`${TEA} Always.`)]);
      const search = { query: "jasmine tea", topK: 10 };
      // The other user's record must be there to be found before its absence means anything.
      for (const [{ selector }, text] of [[other, `${TEA} Always.`] as const, [own, TEA] as const]) {
        await rig.listed(selector, [text]);
        await rig.eventually(async () =>
          expectTexts("search", await rig.store.search(rig.tenant, { ...selector, ...search }), [text]),
        );
      }
    },
  },
  {
    name: "a long batch and a long listing lose nothing",
    async run(rig): Promise<undefined> {
      const { record, selector } = await rig.shelf("-many");
      const texts = Array.from({ length: MANY }, (_, at) => `The user collects stamps, volume ${at}.`);
      await rig.create(texts.map((text) => record(text)));
      await rig.listed(selector, texts);
    },
  },
  {
    name: "search puts the best match first, and stops at topK",
    async run(rig): Promise<undefined> {
      const { record, selector } = await rig.shelf("-ranked");
      const texts = [
        "The user has a green door.",
        "The user prefers green jasmine tea.",
        "The user drives a green van.",
      ];
      await rig.create(texts.map((text) => record(text)));
      await rig.listed(selector, texts);
      await rig.eventually(async () => {
        const found = await rig.store.search(rig.tenant, { ...selector, query: "green jasmine tea", topK: 2 });
        must(found.length <= 2, `\`search\` gave ${found.length} records for a topK of 2`);
        must(found[0]?.content.text === texts[1], "`search` did not put the best match first");
      });
    },
  },
  {
    name: "a filter on a label narrows both kinds of read",
    async run(rig): Promise<undefined> {
      const { record, selector } = await rig.shelf("-filtered");
      const open = `${TEA} Openly.`;
      await rig.create([
        record(TEA, { data_classification: "restricted" }),
        record(open, { data_classification: "public" }),
      ]);
      await rig.listed(selector, [TEA, open]);
      const right = { metadataValue: { stringValue: "public" } };
      const narrowed: RecordSelector = {
        ...selector,
        metadataFilters: [{ left: { metadataKey: "data_classification" }, operator: "EQUALS_TO", right }],
      };
      await rig.listed(narrowed, [open]);
      await rig.eventually(async () =>
        expectTexts("search", await rig.store.search(rig.tenant, { ...narrowed, query: "tea", topK: 10 }), [open]),
      );
    },
  },
  {
    name: "a batch that is sent twice under one token is stored once",
    async run(rig): Promise<undefined> {
      const { record, selector, write } = await rig.shelf("-twice");
      const batch = [record(TEA)];
      await rig.create(batch, write.token);
      await rig.create(batch, write.token);
      // By the time that a later record shows, a second copy would show too.
      await rig.create([record(CELLO)]);
      await rig.listed(selector, [TEA, CELLO]);
    },
  },
  {
    name: "an update changes a record's text and labels",
    async run(rig): Promise<undefined> {
      const { record, selector } = await rig.shelf("-updated");
      const [id = ""] = await rig.create([record(TEA, { data_classification: "internal" })]);
      await rig.listed(selector, [TEA]);
      const [outcome] = await rig.store.updateRecords(rig.tenant, [
        { id, ...record(CELLO, { data_classification: "restricted" }) },
      ]);
      must(outcome?.ok, "`updateRecords` did not succeed");
      await rig.eventually(async () => {
        const [stored] = expectTexts("list", await rig.list(selector), [CELLO]);
        must(stored?.metadata?.data_classification?.stringValue === "restricted", "the label did not change");
      });
    },
  },
  {
    name: "a delete takes that record alone, and can be repeated",
    async run(rig): Promise<undefined> {
      const { record, selector } = await rig.shelf("-deleted");
      const [id = ""] = await rig.create([record(TEA), record(BICYCLE)]);
      await rig.listed(selector, [TEA, BICYCLE]);
      for (const time of ["first", "second"]) {
        const [outcome] = await rig.store.deleteRecords(rig.tenant, [{ id, namespace: record(TEA).namespace }]);
        must(outcome?.ok, `the ${time} \`deleteRecords\` did not succeed`);
        await rig.listed(selector, [BICYCLE]);
      }
    },
  },
];
