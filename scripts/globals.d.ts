declare const PACKAGE_VERSION: string;

/** Any rebuild may read the same source differently, so it must not trust an older cache. */
declare const BUILD_ID: string;
