package org.ripplescope.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.ripplescope.task.InputException;

/**
 * What to look for in texts, as in {@code "食品安全" OR 地沟油 -广告}. Immutable; {@link Bm25} ranks by it.
 *
 * <p>A term is a word, a phrase in quotes, or whatever is typed without a space. A text needs any
 * of the terms, so a space means the same as OR; where AND divides them, it needs one from each
 * side. It must have no term that follows a minus or NOT.
 */
public final class Query {
  private static final String QUOTES = "\"“”„〝〞「」『』«»《》";
  private static final String MINUS = "[-−‐–—]++";
  private static final String OPERATOR = "(?<![A-Za-z0-9])(?:OR|AND|NOT)(?![A-Za-z0-9])";
  private static final String GAP = "\\s,;、。|";

  /** Single quotes enclose a phrase only in pairs, since they are apostrophes too. */
  private static final Pattern TOKEN =
      Pattern.compile(
          ("(?<operator>%3$s)|(?<stray>%2$s(?![^%4$s]))"
                  + "|(?<minus>%2$s)?(?:[%1$s](?<quoted>[^%1$s]*)(?<closed>[%1$s])?"
                  + "|['‘](?<single>[^%1$s]+?)['’](?![A-Za-z])"
                  + "|(?<bare>(?:(?!%3$s)[^%1$s%4$s])+))")
              .formatted(QUOTES, MINUS, OPERATOR, GAP));

  /** Brackets that would change the meaning. Others can be read as punctuation. */
  private static final Pattern GROUPING =
      Pattern.compile("\\([^)]*\\bAND\\b|(?:(?<!\\S)%s|\\bNOT\\s*)\\(".formatted(MINUS));

  private final List<List<Term>> required;
  private final List<Term> excluded;

  private Query(List<List<Term>> required, List<Term> excluded) {
    this.required = required;
    this.excluded = excluded;
  }

  /**
   * Reads a query as a user typed it.
   *
   * @throws InputException if the query has no word, or its quotes or operators are incomplete
   */
  public static Query parse(String typed) {
    String plain = Normalizer.normalize(typed, Normalizer.Form.NFKC);
    if (GROUPING.matcher(plain).find()) {
      throw InputException.of("text.query.brackets", typed);
    }
    List<List<Term>> groups = new ArrayList<>(List.of(new ArrayList<>()));
    List<Term> excluded = new ArrayList<>();
    // The operator that still waits for the term after it.
    String pending = "";
    boolean begun = false;
    for (MatchResult token : TOKEN.matcher(plain).results().toList()) {
      String operator = token.group("operator");
      if (operator == null) {
        boolean unwanted = token.group("minus") != null || pending.equals("NOT");
        if (unwanted && pending.equals("OR")) {
          throw InputException.of("text.query.or-not", typed);
        }
        List<Term> terms = terms(token, unwanted, typed);
        (unwanted ? excluded : groups.getLast()).addAll(terms);
        begun |= !terms.isEmpty();
        pending = terms.isEmpty() ? pending : "";
      } else if (operator.equals("NOT") && pending.equals("OR")) {
        throw InputException.of("text.query.or-not", typed);
      } else if (operator.equals("NOT") ? pending.equals("NOT") : !begun || !pending.isEmpty()) {
        throw InputException.of("text.query.operator", typed, operator);
      } else {
        pending = operator;
        if (operator.equals("AND")) {
          groups.add(new ArrayList<>());
        }
      }
    }
    if (!pending.isEmpty()) {
      throw InputException.of("text.query.operator", typed, pending);
    }
    if (!begun) {
      throw InputException.of("text.query.no-word", typed);
    }
    return new Query(
        groups.stream().filter(group -> !group.isEmpty()).map(Query::telling).toList(),
        List.copyOf(excluded));
  }

  public boolean matches(String text) {
    // Cutting a text into words is slow, and few texts have a term's characters at all.
    String spelled = Words.normalise(text);
    return accepts(term -> term.mayBeIn(spelled) && term.count(Words.of(text), () -> text) > 0);
  }

  /** The words of the terms that are looked for; none if the query only excludes. */
  public List<String> words() {
    return wanted().stream().flatMap(term -> term.words().stream()).distinct().toList();
  }

  /** Whether a text that has just these terms is a match. */
  boolean accepts(Predicate<Term> present) {
    // Asked of millions of texts, where streams would cost more than the search.
    for (List<Term> group : required) {
      if (!any(group, present)) {
        return false;
      }
    }
    return !any(excluded, present);
  }

  private static boolean any(List<Term> terms, Predicate<Term> present) {
    for (Term term : terms) {
      if (present.test(term)) {
        return true;
      }
    }
    return false;
  }

  List<Term> wanted() {
    return required.stream().flatMap(List::stream).distinct().toList();
  }

  List<Term> excluded() {
    return excluded;
  }

  private static List<Term> terms(MatchResult token, boolean unwanted, String typed) {
    if (token.group("stray") != null) {
      throw InputException.of("text.query.minus", typed);
    }
    if (token.group("quoted") != null && token.group("closed") == null) {
      throw InputException.of("text.query.quote", typed);
    }
    String bare = token.group("bare");
    String phrase = token.group(token.group("quoted") != null ? "quoted" : "single");
    List<Term> terms = bare != null ? Term.bare(bare) : Term.quoted(phrase).stream().toList();
    if (terms.isEmpty() && (unwanted || bare == null)) {
      throw InputException.of("text.query.no-word", token.group());
    }
    return terms;
  }

  /** Without stop words, unless there are no others. */
  private static List<Term> telling(List<Term> terms) {
    List<Term> telling = terms.stream().filter(term -> !term.stopWord()).toList();
    return telling.isEmpty() ? List.copyOf(terms) : telling;
  }
}
