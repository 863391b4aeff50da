// CommonJS, because `require` is the one lazy import that is synchronous and that bundlers follow.
// scripts/build-lexicons.mjs writes these files.
const files = {
  latin: (): { table: string } => require("./latin.json"),
  han: (): { table: string } & Record<"surnames" | "given" | "foreign" | "pet", Record<string, number>> =>
    require("./han.json"),
  regions: (): string[] => require("./regions.json"),
  traditional: (): { from: string; to: string } => require("./traditional.json"),
};

export = files;
