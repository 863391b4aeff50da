import { anyOf } from "../words.js";

/** Ends the name of a street, and means little else. */
export const STREET_TYPE: string = anyOf(`
  street st avenue ave av road rd boulevard blvd lane ln terrace crescent parkway pkwy highway hwy freeway expressway
  turnpike mews esplanade causeway marg nagar`);

/** Ends the name of a street, but is also an ordinary word. */
export const LOOSE_STREET_TYPE: string = anyOf(`
  drive dr way place pl court ct circle cir close square sq plaza park parks gardens? grove row walk trail loop alley hills?
  heights ridge crossing quay wharf parade rise view green gate path pike point commons? estates? meadows? bay cove creek
  broadway circuit promenade ter tce cres run pass bend landing junction village springs? valley vista harbou?r`);

/** Begins the name of a street in the Romance and Slavic languages, Malay and others. */
export const STREET_PREFIX: string = anyOf(String.raw`
  rue avenue av\.? avda\.? avenida boulevard bd chemin all[ée]e impasse quai place route via viale vicolo piazza piazzale corso
  largo strada str\. calle c/ carrer carrera calzada camino paseo plaza rua travessa pra[çc]a alameda estrada rodovia
  ul\.? ulica ulitsa al\. aleja os\. n[áa]m\. trg jalan jl\.? lorong prospekt`);

/** Ends the name of a street, in the same word or the next, in German, Dutch, the Nordic languages and others. */
export const STREET_ENDING: string = anyOf(String.raw`
  stra(?:ß|ss)e str\.? gasse weg platz allee damm ufer ring straat laan plein gracht kade dijk dreef singel steenweg
  gatan gata gate v[äa]gen gr[äa]nd vej gade veien vegen vei str(?:æ|ae)ti braut vegur katu tie kuja polku
  utca út(?:ja)? u\. t[ée]r cesta ulica iela gatv[ėe] tee caddesi cad\. sokak sok\. dori`);

export const UNIT_TYPE: string = anyOf(
  "apt apartment suite ste unit flat floor fl room rm building bldg block blk level lot",
);
