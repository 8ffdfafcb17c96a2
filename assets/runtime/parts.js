// The browser's half of game/web/platform/parts.py.

/** `openPart(name)` resolves with a part's script and the bytes of its other files, by name. */
export function partsModule(openPart, addModules) {
  async function fetchPart(name) {
    const { modules, script, ...files } = await openPart(name);
    if (modules) addModules(modules);
    const named = Object.entries(files).map(([key, bytes]) => [key.replace("files/", ""), bytes]);
    return { script, files: named };
  }

  return {
    /** Calls `settle` once: with the part, or with nothing if it could not be had. */
    load(name, settle) {
      fetchPart(name).then(settle, (error) => {
        console.error(error);
        settle();
      });
    },
  };
}
