/** Laid over Swagger UI's own style sheet. The id lifts every rule above its rules. */
export const STYLE = `
#swagger-ui {
  /* There is one server, no links, and one media type for errors. */
  & :is(.scheme-container, .response-col_links, .parameter__in),
  & .response:not([data-code='200']) .response-controls { display: none; }

  & .info { margin: 24px 0; max-width: 900px; }
  & .info table { width: auto; }
  & .info :is(td, th) { min-width: 0; padding: 3px 16px 3px 0; }
  & .renderedMarkdown code { padding: 1px 4px; color: #5b21b6; overflow-wrap: anywhere; }
  & .info td code { overflow-wrap: normal; }
  & .renderedMarkdown :is(p, li) { font-size: 14px; line-height: 1.5; word-break: normal; }
  & .opblock-summary-path { font-weight: 600; }
  & textarea { min-height: 180px; }
  & .opblock img { display: block; max-width: 100%; height: auto; }
  & .answer .download { display: inline-block; margin-top: 8px; text-decoration: none; }
  & pre.microlight { max-height: 400px; overflow: auto; }
  & .response-col_description { padding-bottom: 12px; }

  /* The contrast that WCAG asks for. */
  & :is(.opblock-post .opblock-summary-method, .version-stamp) { background: #15703f; }
  & :is(.opblock-get .opblock-summary-method, .execute) { background: #1a5fb4; border-color: #1a5fb4; }
  & .title small:not(.version-stamp), & .download-contents { background: #565d6b; }
  & :is(.info a, .url) { color: #1a5fb4; }
  & .btn.cancel, & .required::after, & .required > span { color: #b3261e; border-color: #b3261e; }
  & .response-control-media-type__accept-message { color: #0b5d2e; }
  & :is(.prop-format, .json-schema-2020-12-expand-deep-button, .json-schema-2020-12__attribute--muted),
  & [class*='json-schema-2020-12-keyword'] { color: #50555f; }
  & .json-schema-2020-12__attribute--primary { color: #44449a; }
  & .json-schema-2020-12__constraint { background: #5b3aa8; color: white; }

  @media (min-width: 641px) {
    & .parameters td { padding: 4px 0; vertical-align: middle; }
    & .parameters-col_name { width: 160px; }
    & td.parameters-col_description { display: grid; grid-template-columns: 240px 1fr; gap: 16px; width: auto; margin: 0; align-items: center; }
    & td.parameters-col_description > :is(input, select) { order: -1; margin: 0; }
    & td.parameters-col_description p { margin: 0; }
  }

  @media (max-width: 640px) {
    & .wrapper { padding: 0 8px; }
    & :is(.table-container, .responses-inner, .opblock-description-wrapper, .execute-wrapper, .btn-group) { padding: 10px; }
    & :is(.opblock-tag, .opblock-section-header, .json-schema-2020-12-head) { flex-wrap: wrap; gap: 4px; }
    & .opblock-tag small { order: 1; flex-basis: 100%; padding: 0; }
    & .opblock-summary-method { min-width: 52px; }
    & .opblock-summary-path-description-wrapper { flex-wrap: wrap; gap: 0 10px; }
    /* A table's cells go one under another. */
    & .opblock thead { display: none; }
    & .opblock :is(table, tbody, tr, td) { display: block; width: auto; max-width: none; margin: 0; }
    & .opblock td { padding: 2px 0; }
    & .opblock tr { margin-bottom: 12px; }
    & :is(.parameter__name, .parameter__type) { display: inline; }
    & .opblock td p { margin: 2px 0 6px; }
    /* With smaller text, a phone zooms in on the field. */
    & :is(input, select, textarea) { min-width: 0; max-width: 100%; font-size: 16px; }
    & .models { overflow-x: auto; }
  }
}
`;
