/** What a report holds in place of a server. A path is the API's, after `/api/`, or `all/` and one of the Lists. */
export interface ReportData {
  /** JSON, gzipped and in base 64, so that only what is looked at gets unpacked. */
  answers: [path: string, packed: string][];
  pictures: [path: string, dataUrl: string][];
  /** A screen's id, by its name. */
  ids: [name: string, id: string][];
}

/** The id of the script element that holds the ReportData. */
export const REPORT_ELEMENT = "report-data";

/** The name of the file that GET /api/report gives. */
export const REPORT_FILE = "screens-report.html";
