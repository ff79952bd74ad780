// Made-up sample content.

export const STATEMENTS = [
  "The crossing by the primary school needs a traffic light.",
  "Cars drive far too fast past the school gate.",
  "Children cannot cross the road safely at school time.",
  "A crossing guard at the school would make mornings safer.",
  "Buses stop running too early in the evening.",
  "We need a bus to the station on Sundays.",
  "The bus is often late, and the timetable is wrong.",
  "Bus fares are too high for short trips.",
  "The park needs more trees and shade.",
  "Plant flowers and trees along the park's paths.",
  "The playground in the park is broken.",
  "There are too few benches in the park.",
];

export const PROPOSALS = [
  "Put a traffic light at the school crossing",
  "Run an evening bus to the station",
  "Plant fifty trees in the park",
  "Repair the playground",
];

/** A survey as a spreadsheet saves it: an id, an attribute, the answer, and one row with no answer. */
export const SURVEY = {
  name: "survey.csv",
  mimeType: "text/csv",
  buffer: Buffer.from(
    ["id,Ward,Comment", ...STATEMENTS.map((text, n) => `${n},${n % 2 ? "North" : "South"},"${text}"`), "12,North,"].join("\r\n"),
  ),
};
