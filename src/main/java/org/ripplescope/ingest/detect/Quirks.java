package org.ripplescope.ingest.detect;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.ripplescope.ingest.cell.Dates;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.ingest.detect.SourceProfile.Trait;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.TableKind;
import tools.jackson.databind.json.JsonMapper;

/** Undoes what an exporter does to a row's values: by its profile's rules, then by its traits. */
public final class Quirks {
  static final Pattern RETWEET = Pattern.compile("(?s)RT @(\\w+): (.*)");
  private static final Pattern TAG = Pattern.compile("<br />|</a>|</span>");
  private static final Pattern AT_POST =
      Pattern.compile("at://([^/]+)/app\\.bsky\\.feed\\.post/.*");
  private static final Pattern JSON_STRING =
      Pattern.compile("\"(?:[^\"\\\\\\p{Cntrl}]++|\\\\[\"\\\\/bfnrt]|\\\\u\\p{XDigit}{4})*+\"");
  private static final Pattern SNOWFLAKE = Pattern.compile("[1-9]\\d{14,17}|[1-8]\\d{18}");
  private static final Pattern ZONED = Pattern.compile("\\d{4}-\\d\\d-\\d\\d \\S+ [+-]\\S+");
  private static final Dates DATES = new Dates(ZoneOffset.UTC, _ -> Dates.Order.YEAR_FIRST, "");

  /** Above its lowest 22 bits, a tweet's id counts the milliseconds since this moment. */
  private static final long X_EPOCH = 1_288_834_974_657L;

  private final List<Consumer<Fields>> steps = new ArrayList<>();

  public Quirks(Layout layout) {
    if (hasEncodedTexts(layout)) {
      steps.add(row -> row.change(Role.TEXT, Quirks::decoded));
    }
    layout.profile().ifPresent(profile -> profile.rules().forEach(rule -> steps.add(rule::apply)));
    if (layout.has(Trait.HTML_TEXT)) {
      steps.add(row -> row.change(Role.TEXT, Quirks::plain));
    }
    if (layout.has(Trait.HTML_IF_TAGGED)) {
      for (Role role : List.of(Role.TEXT, Role.SOURCE_TEXT)) {
        steps.add(row -> row.change(role, text -> TAG.matcher(text).find() ? plain(text) : text));
      }
    }
    if (layout.has(Trait.ESCAPED_TEXT)) {
      for (Role role : List.of(Role.TITLE, Role.TEXT, Role.SOURCE_TEXT)) {
        steps.add(row -> row.change(role, Quirks::unescaped));
      }
    }
    if (layout.has(Trait.RETWEET_PREFIX)
        || (layout.profile().isEmpty() && layout.kind() == TableKind.TIMELINE)) {
      steps.add(Quirks::retweet);
    }
    if (layout.has(Trait.AT_URIS)) {
      steps.add(Quirks::atUris);
    }
    if (layout.has(Trait.TIME_IN_ID)) {
      steps.add(Quirks::timeFromId);
    }
  }

  public void undo(Fields row) {
    for (Consumer<Fields> step : steps) {
      step.accept(row);
    }
  }

  /** twarc-csv can write each text as a JSON string. One text in quotes proves nothing. */
  private static boolean hasEncodedTexts(Layout layout) {
    if (!layout.has(Trait.ESCAPED_TEXT) || !layout.has(Role.TEXT)) {
      return false;
    }
    List<String> texts = layout.sheet().values(layout.columns(Role.TEXT).getLast());
    return texts.size() > 2 && texts.stream().allMatch(JSON_STRING.asMatchPredicate());
  }

  private static String decoded(String text) {
    return JSON_STRING.matcher(text).matches()
        ? JsonMapper.shared().readValue(text, String.class)
        : text;
  }

  /** Only a time that is off by just such a shift changes, so a rounded id does no harm. */
  private static void timeFromId(Fields row) {
    String id = row.get(Role.ID).strip();
    String time = row.get(Role.TIME);
    if (!SNOWFLAKE.matcher(id).matches() || !ZONED.matcher(time).matches()) {
      return;
    }
    long written = (long) DATES.parse(time);
    long ahead = ((Long.parseLong(id) >> 22) + X_EPOCH) / 1000 - written;
    if (Math.abs(Math.abs(ahead) - 3600) <= 2) {
      row.set(Role.TIME, Instant.ofEpochSecond(written + Long.signum(ahead) * 3600L).toString());
    }
  }

  /** Weibo's emoticons are pictures whose names, such as [哈哈], belong to the text. */
  private static String plain(String html) {
    Document page = Jsoup.parseBodyFragment(html);
    page.getElementsByAttributeValueStarting("alt", "[")
        .forEach(emoticon -> emoticon.replaceWith(new TextNode(emoticon.attr("alt"))));
    return page.text();
  }

  private static String unescaped(String text) {
    return text.indexOf('&') < 0 ? text : Parser.unescapeEntities(text, false);
  }

  private static void retweet(Fields row) {
    Matcher retweet = RETWEET.matcher(row.get(Role.TEXT));
    if (!retweet.matches()) {
      return;
    }
    boolean unnamed =
        Keywords.isMissing(row.get(Role.SOURCE_USER))
            && Keywords.isMissing(row.get(Role.SOURCE_NAME));
    if (unnamed) {
      row.set(Role.SOURCE_NAME, retweet.group(1));
    }
    // The text may be cut short, so it stands for the source only where no id does.
    if (Keywords.isMissing(row.get(Role.POST))) {
      row.set(Role.SOURCE_TEXT, retweet.group(2));
    }
  }

  private static void atUris(Fields row) {
    Matcher source = AT_POST.matcher(row.get(Role.POST));
    // Lists and feeds are embedded as posts are.
    if (source.matches()) {
      row.set(Role.SOURCE_USER, source.group(1));
    } else {
      row.set(Role.POST, "");
    }
    Matcher parent = AT_POST.matcher(row.get(Role.PARENT_ID));
    if (parent.matches() && row.get(Role.PARENT_NAME).isEmpty()) {
      row.set(Role.PARENT_USER, parent.group(1));
    }
  }
}
