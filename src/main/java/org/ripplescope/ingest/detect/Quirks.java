package org.ripplescope.ingest.detect;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.parser.Parser;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Cause;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.ingest.schema.Role;

/** What exporters do to single values, undone. */
final class Quirks {
  private static final Pattern SPIDER_REPOST =
      Pattern.compile("(?s)转发理由[:：] ?(.*?)\\s*原始用户[:：] ?(.*?)\\s*转发内容[:：] ?(.*)");
  private static final Pattern RETWEET = Pattern.compile("(?s)RT @(\\w+): (.*)");

  private Quirks() {}

  static void weiboSpider(Fields row) {
    row.change(Role.LOCATION, place -> place.equals("无") ? "" : place);
    Matcher repost = SPIDER_REPOST.matcher(row.get(Role.TEXT));
    if (repost.matches()) {
      row.set(Role.TEXT, repost.group(1));
      row.set(Role.SOURCE_NAME, repost.group(2).equals("已删除") ? "" : repost.group(2));
      row.set(Role.SOURCE_TEXT, repost.group(3));
    }
  }

  static void twarc(Fields row) {
    row.change(Role.TEXT, text -> text.replace("\\n", "\n"));
  }

  static void fourCat(Fields row) {
    Matcher retweet = RETWEET.matcher(row.get(Role.TEXT));
    if (Keywords.NO_OR_YES.code(row.cell("isretweet")) == 1 && retweet.matches()) {
      row.set(Role.POST, "");
      row.set(Role.SOURCE_NAME, retweet.group(1));
      row.set(Role.SOURCE_TEXT, retweet.group(2));
    } else if (Keywords.NO_OR_YES.code(row.cell("isreply")) == 1) {
      row.set(Role.PARENT_ID, row.get(Role.THREAD));
    }
  }

  static void reddit(Fields row) {
    row.change(Role.POST, id -> id.replaceFirst("^t3_", ""));
    row.change(Role.PARENT_ID, id -> id.startsWith("t1_") ? id.substring(3) : "");
    row.change(Role.TITLE, title -> Parser.unescapeEntities(title, false));
    row.change(
        Role.TEXT,
        text -> text.matches("\\[(removed|deleted)]") ? "" : Parser.unescapeEntities(text, false));
  }

  /** The second vertex is the parent only on the row of a reply or a retweet. */
  static void nodeXl(Fields row) {
    String relation = Keywords.key(row.cell("relationship"));
    if (relation.equals("retweet")) {
      row.set(Role.SOURCE_USER, row.get(Role.PARENT_USER));
    }
    if (!relation.equals("repliesto")) {
      row.set(Role.PARENT_USER, "");
    }
  }

  static void stackExchangePost(Fields row) {
    String type = row.cell("posttypeid");
    if (!type.equals("1") && !type.equals("2")) {
      throw BadRow.of(Cause.OTHER_TYPE, "ingest.row.other-type", BadRow.excerpt(type));
    }
    stackExchangeUser(row);
    row.change(Role.TEXT, html -> Jsoup.parseBodyFragment(html).text());
  }

  /** The site's own robots have negative ids. */
  static void stackExchangeUser(Fields row) {
    row.change(Role.USER, id -> id.startsWith("-") ? "" : id);
  }

  /** Replaces a digit with the word at that position. */
  static void decode(Fields row, Role role, String... words) {
    String code = row.get(role).strip();
    int position = code.length() == 1 ? code.charAt(0) - '0' : -1;
    row.set(
        role,
        position >= 0 && position < words.length && !words[position].isEmpty()
            ? words[position]
            : "?" + code);
  }
}
