// Each of these functions reaches Swagger UI as its own source text, so it can use nothing from outside itself.

interface Exchange {
  url: string;
  headers: Record<string, string>;
  body?: unknown;
  obj?: unknown;
}

type Component<Props> = (props: Props) => unknown;

interface System {
  React: {
    createElement(type: unknown, props: object | null, ...children: unknown[]): unknown;
    useEffect(effect: () => () => void, dependencies: unknown[]): void;
    useState<State>(): [State | undefined, (state: State) => void];
  };
  getComponent(name: string): unknown;
}

type Sampler = (schema: object, type: string, config: object, example?: unknown) => unknown;

interface ResponseProps {
  fn: { getSampleSchema: Sampler };
}

interface AnswerProps {
  content: string | Blob;
  contentType: string;
}

/** The box that is shown first is for JSON. This lets a puzzle be pasted over all of it, or between its quotes. */
export function sendPastedPuzzle(request: Exchange): Exchange {
  const { body, headers } = request;
  if (typeof body !== 'string' || headers['Content-Type'] !== 'application/json') return request;
  if (/^\s*\{\s*["}]/.test(body)) {
    const escapeBreaks = (quoted: string) => quoted.replace(/[\n\t]/g, (each) => JSON.stringify(each).slice(1, -1));
    request.body = body.replace(/"[^"\\]*(?:\\.[^"\\]*)*"/g, escapeBreaks);
  } else {
    headers['Content-Type'] = 'text/plain';
  }
  return request;
}

/** Swagger UI shows only an answer's text, but would take seconds to copy a large parsed one into its store. */
export function keepAnswerAsText(response: Exchange): Exchange {
  return /\/docs\/json$/.test(response.url) ? response : Object.assign(response, { body: undefined, obj: undefined });
}

/** A plugin that draws an SVG, offers a PDF, cuts a long answer short, and keeps each row of a grid on one line. */
export function showAnswers({ React, getComponent }: System) {
  const { createElement: element } = React;
  const MAX_SHOWN = 50_000;
  const EXTENSIONS: Record<string, string> = { plain: 'txt', 'x-ndjson': 'ndjson', 'svg+xml': 'svg' };

  function Download({ content, contentType }: AnswerProps) {
    const [href, setHref] = React.useState<string>();
    React.useEffect(() => {
      const url = URL.createObjectURL(new Blob([content], { type: contentType }));
      setHref(url);
      return () => URL.revokeObjectURL(url);
    }, [content, contentType]);
    const [, subtype] = contentType.split(/[/;]/);
    const download = `answer.${EXTENSIONS[subtype] ?? subtype}`;
    return element('a', { href, download, className: 'btn download' }, `Download ${download}`);
  }

  /** In an `img`, an SVG can run no script and load nothing. */
  const picture = (svg: string) =>
    element('img', { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: 'The answer, drawn' });

  const joinShortLists = (json: string) =>
    json.replace(/([[{])\n +([^[\]{}]*?)\n *([\]}])/g, (whole, open, items, close) => {
      const line = open + items.replace(/\n +/g, ' ') + close;
      return line.length <= 160 ? line : whole;
    });

  const PlainTextViewer = ({ className = '', children: text = '' }) =>
    className.includes('example') && text.startsWith('<svg ')
      ? picture(text)
      : element('pre', { className: `microlight ${className}`, tabIndex: 0 }, joinShortLists(text));

  function preview({ content, contentType }: AnswerProps) {
    if (typeof content !== 'string') return [];
    if (contentType.startsWith('image/svg')) return [picture(content)];
    const [shown, all] = [MAX_SHOWN, content.length].map((count) => count.toLocaleString('en'));
    return [
      element('p', null, `These are the first ${shown} of ${all} characters.`),
      element(getComponent('PlainTextViewer'), null, content.slice(0, MAX_SHOWN)),
    ];
  }

  const responseBody = (Original: Component<AnswerProps>) => (props: AnswerProps) => {
    const { content, contentType = '' } = props;
    const isPlain = typeof content === 'string' && content.length <= MAX_SHOWN && !contentType.startsWith('image/');
    if (isPlain) return element(Original, props);
    const heading = element('h5', null, 'Response body');
    return element('div', { className: 'answer' }, heading, ...preview(props), element(Download, props));
  };

  /** Swagger UI would wrap an example that is text in XML or in quotes, and make one up for a PDF. */
  const response = (Original: Component<ResponseProps>) => (props: ResponseProps) => {
    const getSampleSchema: Sampler = (schema, type, config, example) =>
      typeof example === 'object' ? props.fn.getSampleSchema(schema, type, config, example) : example;
    return element(Original, { ...props, fn: { ...props.fn, getSampleSchema } });
  };

  return { components: { PlainTextViewer }, wrapComponents: { response, responseBody } };
}

/** A plugin that names Swagger UI's fields for screen readers, and takes the links out of its buttons. */
export function labelFields({ React }: System) {
  const NAMES = { textarea: 'Request body', '.examples-select *': 'Example', '[type=file]': 'File', button: 'Schema' };
  const FIELDS = '.opblock :is(input, select, textarea, .json-schema-2020-12-accordion:not(:has([class$=title])))';
  new MutationObserver(() => {
    for (const field of document.querySelectorAll(`${FIELDS}:not([aria-label])`)) {
      const name = Object.entries(NAMES).find(([selector]) => field.matches(selector))?.[1];
      field.ariaLabel = name ?? field.closest('[data-param-name]')?.getAttribute('data-param-name') ?? null;
    }
  }).observe(document.body, { childList: true, subtree: true });
  return { components: { DeepLink: ({ text }: { text: unknown }) => React.createElement('span', null, text) } };
}
