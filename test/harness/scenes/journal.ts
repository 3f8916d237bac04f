/** The practice table's journal, which shows what a link can do. */
export const JOURNAL = {
  name: "Links",
  ownership: { default: 2 },
  pages: [
    {
      name: "Links to try",
      text: {
        content: `<p>Select a token and target another first. The GM can rule that it
          @Clinch[set-hold]{takes hold}, or that it has its victim @Clinch[set-hold length=15]{on a rope}.
          Whoever is held can try to @Clinch[escape], and the holder can @Clinch[release]{let go}.</p>`,
      },
    },
  ],
};
