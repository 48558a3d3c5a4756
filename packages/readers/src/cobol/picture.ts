export interface Picture {
  source: string;
  /** One symbol for each byte. */
  symbols: string;
  kind: "text" | "number" | "edited";
  digits: number;
  scale: number;
  isSigned: boolean;
  /** The decimal point: a comma under DECIMAL-POINT IS COMMA. */
  point: string;
}

const LONGEST_FIELD = 65_536;
/** As in GnuCOBOL. No number has as many digits either. */
const LONGEST_PICTURE = 255;
/** A negative number's last digit is stored as one of these. */
const OVERPUNCHED = "pqrstuvwxy";

export function parsePicture(source: string, point: string): Picture {
  const all = source
    .slice(0, LONGEST_PICTURE)
    .replace(/(.)\((\d+)\)/g, (_, symbol: string, count: string) =>
      symbol.repeat(
        Math.min(Number(count), /[XAN]/.test(symbol) ? LONGEST_FIELD : LONGEST_PICTURE),
      ),
    );
  const kind = /[XAN]/.test(all) ? "text" : /^[S9VP]+$/.test(all) ? "number" : "edited";
  const count = (part: string): number => part.replace(/[^9Z*+$-]/g, "").length;
  const [, fraction = ""] = all.split(all.includes("V") ? "V" : point);
  return {
    source,
    symbols: all.replace(/[SVP]/g, ""),
    kind,
    digits: kind === "text" ? 0 : count(all),
    scale: kind === "text" ? 0 : count(fraction.replace(/(?<![-+])[-+]$/, "")),
    isSigned: all.startsWith("S"),
    point,
  };
}

/** The last `count` digits, with the decimals cut and not rounded. */
function digitsOf(value: number, count: number, scale: number): string {
  const scaled = Math.abs(value) * 10 ** scale;
  const whole = Number.isInteger(scaled) ? scaled : Math.trunc(Number(scaled.toPrecision(15)));
  const digits = Number.isFinite(whole) ? BigInt(whole).toString() : "";
  return count > 0 ? digits.padStart(count, "0").slice(-count) : "";
}

function edit(value: number, { symbols, scale, point }: Picture): string {
  const floating = ["+", "-", "$"].find((sign) => symbols.split(sign).length > 2);
  const sign = floating ? symbols.indexOf(floating) : -1;
  const isDigit = (symbol: string, at: number): boolean =>
    "9Z*".includes(symbol) || (symbol === floating && at !== sign);
  const digits = [...digitsOf(value, [...symbols].filter(isDigit).length, scale)];
  const isZero = digits.every((digit) => digit === "0");
  const isNegative = value < 0 && !isZero;
  const fill = symbols.includes("*") ? "*" : " ";
  if (isZero && !symbols.includes("9"))
    return [...symbols].map((each) => (each === point && fill === "*" ? each : fill)).join("");
  const signOf = (symbol: string): string =>
    symbol === "$" ? symbol : isNegative ? "-" : symbol === "+" ? symbol : " ";
  const shown: string[] = [];
  let hasBegun = false;
  for (const [at, symbol] of [...symbols.replace(/(CR|DB)$/, "")].entries()) {
    const digit = isDigit(symbol, at) ? digits.shift() : undefined;
    if (!hasBegun && (symbol === "9" || symbol === point || (digit && digit !== "0"))) {
      hasBegun = true;
      if (floating) shown[at - 1] = signOf(floating);
    }
    if (at === sign) shown.push(" ");
    else if (!digit && "+-$".includes(symbol)) shown.push(signOf(symbol));
    else shown.push(hasBegun ? (digit ?? symbol.replace("B", " ")) : fill);
  }
  const credit = /(CR|DB)$/.exec(symbols)?.[0] ?? "";
  return shown.join("") + (isNegative ? credit : credit.replace(/./g, " "));
}

/** The bytes of a numeric or edited field that holds this number. */
export function storeNumber(value: number, picture: Picture): string {
  if (picture.kind === "edited") return edit(value, picture);
  const digits = digitsOf(value, picture.digits, picture.scale);
  if (value >= 0 || !picture.isSigned || Number(digits) === 0) return digits;
  return digits.slice(0, -1) + OVERPUNCHED.charAt(Number(digits.at(-1)));
}

export function loadNumber(bytes: string, { kind, scale }: Picture): number {
  const last = kind === "number" ? OVERPUNCHED.indexOf(bytes.at(-1) ?? "0") : -1;
  const digits = (last < 0 ? bytes : bytes.slice(0, -1) + last).replace(/\D/g, "");
  return (Number(digits) / 10 ** scale) * (last >= 0 || /-|CR|DB/.test(bytes) ? -1 : 1);
}

/** An unedited number as DISPLAY writes it: its sign, then every digit, with the point. */
export function showNumber(value: number, { digits, scale, isSigned, point }: Picture): string {
  const all = digitsOf(value, digits, scale);
  const sign = isSigned ? (value < 0 ? "-" : "+") : "";
  return (
    sign + (scale > 0 ? all.slice(0, digits - scale) + point + all.slice(digits - scale) : all)
  );
}

/** Text in a field of this picture, with any `B`, `0` and `/` that the picture inserts. */
export function storeText(text: string, { symbols, kind }: Picture, isJustified: boolean): string {
  const size = symbols.length;
  if (kind !== "text" || !/[B0/]/.test(symbols))
    return isJustified ? text.padStart(size).slice(-size) : text.slice(0, size).padEnd(size);
  let at = 0;
  return symbols.replace(/./g, (symbol) =>
    "0/".includes(symbol) ? symbol : (symbol !== "B" && text[at++]) || " ",
  );
}
