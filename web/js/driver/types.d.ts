// This folder only checks the types of the judge's driver for JavaScript, which the solver embeds.

/** The user's code and its name, which are written above the driver. */
declare const SOURCE: string, FILE: string;

/** Node's, and absent in the page's sandbox. */
declare const require: ((name: string) => any) | undefined;
