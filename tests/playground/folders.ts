import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { temporaryFolder } from "../support/memory.js";

export function folderWith(files) {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

export const SHOP = "version: 1\ntenant: shop\n";

/** A tenant, a base outside its folder, and a pack that no lock file holds. */
export const LAYERED = {
  "policies/shop.yaml": `${SHOP}extends: ../common/base.yaml\n`,
  "policies/shop.test.yaml": "version: 1\ncases: {}\n",
  "policies/rival.yaml": "version: 1\ntenant: rival # a trade secret\n",
  "common/base.yaml": 'version: 1\nextends: "@corp/pack"\n',
  "common/unrelated.yaml": "password: hunter2\n",
  "node_modules/@corp/pack/package.json": '{ "name": "@corp/pack", "version": "1.2.0" }',
  "node_modules/@corp/pack/policy.yaml": "version: 1\nanonymizer: { personal: [name] }\n",
};
