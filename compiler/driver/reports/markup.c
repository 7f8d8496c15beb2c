#include "driver/reports/markup.h"

#include <math.h>
#include <string.h>

static const char style[] =
    ":root{color-scheme:light dark;--ink:#1d2633;--soft:#667085;--paper:#fff;--tint:#f1f4f8;"
    "--work:#9cc2ee;--room:#f3c78f}\n"
    "@media(prefers-color-scheme:dark){:root{--ink:#e4e9f0;--soft:#98a2b3;--paper:#14181f;"
    "--tint:#1f2630;--work:#2d5687;--room:#7a5620}}\n"
    "body{font:14px system-ui,sans-serif;color:var(--ink);background:var(--paper);"
    "max-width:1280px;margin:2em auto;padding:0 1.5em}\n"
    "h1{font-size:24px;overflow-wrap:anywhere}h2{font-size:17px;margin:2em 0 .4em}\n"
    "p,dt,.soft,h1 small{color:var(--soft);font-weight:400}\n"
    "dl{display:flex;flex-wrap:wrap;gap:12px}dl div{background:var(--tint);border-radius:8px;"
    "padding:10px 18px}dd{margin:0;font-size:20px}\n"
    ".map{width:100%;height:300px;background:var(--tint)}.map rect{opacity:.8}"
    ".map rect:hover{opacity:1}\n"
    ".layers{position:relative}.layers svg{position:absolute;top:24px;left:0;fill:none;"
    "stroke-width:1.5;pointer-events:none}\n"
    ".row{display:grid;gap:10px;height:24px;line-height:24px;font-size:13px;"
    "grid-template-columns:var(--lanes) 3em 4fr 2.4fr 2.4fr 2fr 1.6fr;"
    "font-variant-numeric:tabular-nums}\n"
    ".row>*{overflow:hidden;white-space:nowrap;text-overflow:ellipsis}\n"
    ".row:hover,.row:target{background:var(--tint)}.row:target{scroll-margin:40vh}"
    ".head{font-weight:600}\n"
    ".bar{text-align:right;margin:2px 0;line-height:20px;padding-right:4px;"
    "background:linear-gradient(90deg,var(--fill) var(--share),transparent 0)}\n";

const char *markup_text(Context *context, const char *text) {
    Text result = {.context = context};
    for (const char *letter = escaped(context, text ? text : ""); *letter; letter++)
        if (strchr("<>&\"'", *letter))
            text_print(&result, "&#%d;", *letter);
        else
            text_append(&result, letter, 1);
    return text_string(&result);
}

const char *markup_amount(Context *context, double value, int step) {
    static const char *const units[][4] = {{"", " k", " M", " G"}, {" B", " KiB", " MiB", " GiB"}};
    size_t unit = 0;
    for (; value >= step && unit + 1 < COUNT_OF(units[0]); unit++)
        value /= step;
    return format_string(context, "%.*f%s", unit ? 1 : 0, value, units[step == 1024][unit]);
}

void markup_bar(Text *text, const char *fill, double share, const char *label) {
    text_print(text, "<span class=\"bar\" style=\"--fill:var(--%s);--share:%.1f%%\">%s</span>",
               fill, 100 * fmin(fmax(share, 0), 1), label);
}

void markup_start(Text *text, const char *title, const char *aside) {
    title = markup_text(text->context, title);
    text_print(text,
               "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
               "<meta http-equiv=\"Content-Security-Policy\" "
               "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
               "<meta name=\"viewport\" content=\"width=device-width\">\n<title>%s</title>\n"
               "<style>\n%s</style>\n</head>\n<body>\n<h1>%s <small>%s</small></h1>\n",
               title, style, title, markup_text(text->context, aside));
}
