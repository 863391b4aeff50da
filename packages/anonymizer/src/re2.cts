// CommonJS, because `require` is the one lazy import that is synchronous and that bundlers follow.
function loadRe2(): typeof import("re2js") {
  return require("re2js");
}

export = loadRe2;
