// Makes `npm install <git URL>` give a working `memwarden`: npm runs this in its clone, and then packs `staged/`.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";

// pnpm runs `prepare` on every install of the workspace, which needs no staging.
if (process.env.npm_config_user_agent?.startsWith("npm/")) {
  // npm's settings, such as `--global`, are meant for its own install. Where packages come from still holds.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|prefix|force|omit|include)/i.test(name),
  );
  const env = { ...Object.fromEntries(inherited), CI: "true", TURBO_TELEMETRY_DISABLED: "1" };
  const pnpm = (...args) =>
    execFileSync(process.execPath, [process.env.npm_execpath, "exec", "--yes", "--", "pnpm@12", ...args], {
      env,
      stdio: "inherit",
    });

  rmSync("staged", { recursive: true, force: true });
  pnpm("install", "--frozen-lockfile", "--filter", "memwarden", "--filter", "@memwarden/cli...");
  pnpm("--filter", "@memwarden/cli...", "run", "build");
  // Plain files only: npm leaves symbolic links out of a tarball, and hangs on hard ones.
  const plainFiles = ["--config.node-linker=hoisted", "--config.package-import-method=copy"];
  pnpm("--filter", "@memwarden/cli", "deploy", "--legacy", "--prod", ...plainFiles, "staged");
}
