import { read, utils } from "@e965/xlsx";

/** Goes by the cells that are there: sheet_to_json would walk whatever range a sheet declares. */
export function sheets(bytes, dateNF) {
  const book = read(bytes, { dateNF, cellFormula: false, cellHTML: false });
  return book.SheetNames.map((name, place) => {
    const cells = Object.entries(book.Sheets[name] ?? {})
      .filter(([address]) => address[0] !== "!")
      .map(([address, cell]) => {
        const { r, c } = utils.decode_cell(address);
        return [r, c, String(utils.format_cell(cell))];
      });
    const characters = cells.reduce((sum, [, , text]) => sum + text.length, 0);
    return { name, cells, characters, hidden: Boolean(book.Workbook?.Sheets?.[place]?.Hidden) };
  });
}
