/** The version of every record that Clinch stores and every file that it exports. */
export const FORMAT = 1;
