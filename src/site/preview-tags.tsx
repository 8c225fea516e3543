import { renderToString } from 'preact-render-to-string';

/** What chat apps and search engines read of a page, since they run no scripts. */
interface PagePreview {
  title: string;
  description: string;
  /** Only a path, if the site has not been told where it is hosted. */
  address: string;
  picture: { address: string; width: number; height: number };
  oembed?: string;
}

/** Matches all that `previewTags` writes, so that the server can put one state's in its place. */
export const PREVIEW_TAGS = /<title>.*?<meta name="twitter:card"[^>]*>/s;

export function previewTags({ title, description, address, picture, oembed }: PagePreview): string {
  return renderToString(
    <>
      <title>{title === 'Wishdir' ? title : `${title} · Wishdir`}</title>
      <meta name="description" content={description} />
      <link rel="canonical" href={address} />
      {oembed && <link rel="alternate" type="application/json+oembed" href={oembed} title={title} />}
      <meta property="og:site_name" content="Wishdir" />
      <meta property="og:type" content="website" />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      {URL.canParse(address) && <meta property="og:url" content={address} />}
      <meta property="og:image" content={picture.address} />
      <meta property="og:image:type" content="image/png" />
      <meta property="og:image:width" content={String(picture.width)} />
      <meta property="og:image:height" content={String(picture.height)} />
      <meta property="og:image:alt" content={title} />
      <meta name="twitter:card" content="summary_large_image" />
    </>,
  );
}
