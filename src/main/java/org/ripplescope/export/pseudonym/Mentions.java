package org.ripplescope.export.pseudonym;

import java.util.Arrays;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ripplescope.study.registry.Studies;

/** Replaces the users in a text by their pseudonyms. */
final class Mentions {
  /** What marks a user, known or not: an e-mail address, an @, a profile's address or a setting. */
  private static final Pattern MARKED =
      Pattern.compile(
          "(?<![\\w.+-])(?<mail>[\\w.+-]{1,64}@"
              + "(?:[\\w.-]{0,63}(?=…)|[\\w-]{1,63}(?:\\.[\\w-]{1,63}){0,4}\\.[a-zA-Z]{2,24}))"
              + "|(?<=//[@＠]|// [@＠]|回复[@＠])(?<hop>[^\\s\\h:：@/]{1,40})(?=\\h?[:：])"
              // Not the 10 of Hits@10.
              + "|(?<=[@＠])(?!(?<=[a-zA-Z]@)\\d{1,3}\\b)(?<at>[\\p{L}\\p{M}\\p{N}_·-]{1,60})"
              + "|(?<=/[un]/|/users?/|/profile/|uid=|\\b(?:twitter|x|weibo)\\.(?:com|cn)/)"
              + "(?!(?:[un]|users?|profile)/)(?<link>[\\p{L}\\p{N}_%-]+)"
              + "|(?<=(?::|, )(?:"
              + String.join("|", Studies.userLists())
              + ")=)(?<list>.+?)(?=(?::|, )[\\w-]+=|$)");

  private static final Pattern ENTRY = Pattern.compile("[^,;，；、|\\t\\r\\n]+");
  private static final Pattern PART =
      Pattern.compile("(?<=^|, |: |· |[(（：，、])[^,·()（）：，、:]+?(?=$|, | ·| \\(|[)（），、])");
  private static final Pattern WORD = Pattern.compile("[^\\s,·:：，、]+");
  private static final char ELLIPSIS = '…';
  private static final int LEAST_BEFORE_ELLIPSIS = 4;
  private static final int MOST_BEFORE_ELLIPSIS = 60;

  private final NameIndex roster;
  private final Set<String> fragments;
  private final UnaryOperator<String> naming;

  /**
   * @param fragments further words to blank out, in lower case
   */
  Mentions(NameIndex roster, Set<String> fragments) {
    this(roster, fragments, roster::ofUser);
  }

  /** Only takes users out, and so uses up no short code. */
  static Mentions blanking(NameIndex roster) {
    return new Mentions(roster, Set.of(), _ -> " ");
  }

  private Mentions(NameIndex roster, Set<String> fragments, UnaryOperator<String> naming) {
    this.naming = naming;
    this.roster = roster;
    this.fragments = fragments;
  }

  /** Anybody's text: marked users, and the distinctive ids and names of known ones. */
  String inText(String text) {
    if (text.chars().noneMatch(c -> c == '@' || c == '＠' || c == '/' || c == '=')) {
      return unmarked(text);
    }
    StringBuilder out = new StringBuilder();
    String folded = NameIndex.fold(text);
    Matcher marked = MARKED.matcher(text);
    int done = 0;
    while (done < text.length() && marked.find(done)) {
      int start = marked.start();
      int end = marked.end();
      // A known name may hold what ends a mention, such as a space, or the mark itself.
      for (int at = done; at <= start; at++) {
        int reach = at + roster.longestAt(folded, at, at < start);
        if (reach >= marked.end() && reach - at > end - start && marked.group("list") == null) {
          start = at;
          end = reach;
        }
      }
      String found = text.substring(start, end);
      out.append(unmarked(text.substring(done, start)));
      out.append(marked.group("list") == null ? naming.apply(found) : inList(found));
      done = end;
    }
    return out.append(unmarked(text.substring(done))).toString();
  }

  /**
   * A label that the program has made: there even 12 is a user, if it stands alone or in a list.
   */
  String inLabel(String label) {
    if (isUser(label)) {
      return naming.apply(label);
    }
    StringBuilder out = new StringBuilder();
    int done = 0;
    for (Matcher part = PART.matcher(label); part.find(); ) {
      if (isUser(part.group())) {
        out.append(inText(label.substring(done, part.start()))).append(naming.apply(part.group()));
        done = part.end();
      }
    }
    return out.append(inText(label.substring(done))).toString();
  }

  /** Nothing but users, known or not. */
  String inList(String list) {
    return roster.knows(list)
        ? naming.apply(list.strip())
        : ENTRY.matcher(list).replaceAll(entry -> entry(entry.group().strip()));
  }

  private String entry(String entry) {
    String bare = entry.startsWith("@") && !roster.knows(entry) ? entry.substring(1) : entry;
    String[] words = entry.split("[\\s\\p{Z}]+", -1);
    // A name may hold spaces, so they divide only what is no user as a whole.
    boolean several =
        words.length > 1
            && !roster.knows(bare)
            && Arrays.stream(words).allMatch(word -> roster.knows(word) || word.startsWith("@"));
    return several
        ? Arrays.stream(words).map(this::entry).collect(Collectors.joining(" "))
        : naming.apply(bare);
  }

  private boolean isUser(String text) {
    return roster.knows(text) && !roster.isVocabulary(text);
  }

  private String unmarked(String text) {
    String folded = NameIndex.fold(text);
    StringBuilder out = new StringBuilder();
    int cut = text.indexOf(ELLIPSIS);
    int at = 0;
    while (at < text.length()) {
      cut = cut >= 0 && cut < at ? text.indexOf(ELLIPSIS, at) : cut;
      int length = roster.longestAt(folded, at, true);
      String user = length == 0 ? null : text.substring(at, at + length);
      int left = cut - at;
      if (left > length
          && left >= LEAST_BEFORE_ELLIPSIS
          && left <= MOST_BEFORE_ELLIPSIS
          && NameIndex.isBoundary(folded, at)) {
        String whole = roster.completed(folded.substring(at, cut));
        if (whole != null) {
          user = whole;
          length = left;
        }
      }
      if (user == null) {
        out.append(text.charAt(at++));
      } else {
        out.append(naming.apply(user));
        at += length;
      }
    }
    return fragments.isEmpty()
        ? out.toString()
        : WORD.matcher(out)
            .replaceAll(
                word ->
                    fragments.contains(NameIndex.fold(word.group()))
                        ? String.valueOf(ELLIPSIS)
                        : "$0");
  }
}
