package org.ripplescope.analysis.opinion;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.NumberColumn;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Query;

/** How much each post and each user has to do with what was asked. */
public final class Topic {
  /** Under this name, which no table of a project can have, a fold passes its query on. */
  private static final String ASKED = "";

  public static final Option<String> QUERY = Option.text("opinion.option.query", "");
  public static final Option<String> COLUMN =
      Option.text("opinion.option.relevance", "").asAdvanced();

  private final Discussion discussion;
  private final String query;
  private final String column;

  private final PostSearch.Found found;
  private final Reception reception;

  public Topic(Discussion discussion, Options options, Progress progress) {
    this.discussion = discussion;
    query = options.get(QUERY);
    column = options.get(COLUMN);
    if (searched() && !column.isEmpty()) {
      throw InputException.of("opinion.query-and-column");
    }
    found = searched() ? progress.after(search(progress)) : PostSearch.Found.NONE;
    reception = searched() ? progress.after(onTopic()) : discussion.received();
  }

  /** The comments on the topic; without a query, all. */
  public Reception reception() {
    return reception;
  }

  /** Whether comments name their posts. If not, all those to a user on the topic count. */
  public boolean tiesComments() {
    return discussion.received().rows().anyMatch(discussion.data().interactions().post()::has);
  }

  /** Why nobody is on the topic, if so. */
  public Optional<Message> lack() {
    if (!searched() || Arrays.stream(matches()).anyMatch(count -> count > 0)) {
      return Optional.empty();
    }
    boolean any = Arrays.stream(found.matches()).anyMatch(match -> match > 0);
    return Optional.of(Message.of(any ? "opinion.no-author" : "opinion.no-match", query));
  }

  /** Whether posts were searched; if not, users have a relevance but posts have none. */
  public boolean searched() {
    return !query.isEmpty();
  }

  /** Whether every user is on the topic, since none was given. */
  public boolean everything() {
    return !searched() && column.isEmpty();
  }

  public Message name() {
    if (searched()) {
      return Message.text(query);
    }
    return everything()
        ? Message.of("opinion.topic.all")
        : Message.of("opinion.topic.column", column);
  }

  /** Whether a post is on the topic; without a query, all are. */
  public boolean covers(int post) {
    return !searched() || found.onTopic()[post];
  }

  /** From 0 to 1; 0 for a missing post, and where none was searched. */
  public double ofPost(int post) {
    return searched() && post != Ints.MISSING ? found.relevance()[post] : 0;
  }

  /** From 0 to 1: BM25 of all a user's posts over that of the best user, or the column. */
  double[] ofUsers(Progress progress) {
    Users users = discussion.data().users();
    if (searched()) {
      return discussion
          .search()
          .get(progress)
          .ofUsers(Query.parse(query), discussion.data().posts().user(), users.size());
    }
    return weights();
  }

  /** How much of each user's {@link #reception} is on the topic: the column, or else all. */
  public double[] weights() {
    Users users = discussion.data().users();
    return column.isEmpty()
        ? IntStream.range(0, users.size()).mapToDouble(_ -> 1).toArray()
        : read(users);
  }

  /** For each user, the sum of a value over their posts. */
  public double[] sum(IntToDoubleFunction ofPost) {
    Ints authors = discussion.data().posts().user();
    double[] sums = new double[discussion.data().users().size()];
    for (int post = 0; post < authors.size(); post++) {
      if (authors.has(post)) {
        sums[authors.get(post)] += ofPost.applyAsDouble(post);
      }
    }
    return sums;
  }

  /** For each user, how many of their posts match. */
  public double[] matches() {
    return sum(post -> searched() ? Math.signum(found.matches()[post]) : 0);
  }

  /** For each user, how many of their posts are on the topic; without a query, all. */
  public double[] posts() {
    return sum(post -> covers(post) ? 1 : 0);
  }

  private PostSearch.Found search(Progress progress) {
    Query parsed = Query.parse(query);
    if (!discussion.data().posts().text().anyPresent()) {
      throw InputException.of("opinion.no-text", query);
    }
    return discussion.search().get(progress).find(parsed, progress);
  }

  private Reception onTopic() {
    Comments comments = discussion.comments();
    Ints posts = discussion.data().interactions().post();
    double[] written = posts();
    IntPredicate covered =
        tiesComments()
            ? row -> posts.has(row) && covers(posts.get(row))
            : row -> written[comments.addressee(row)] > 0;
    return new Reception(
        discussion.data(), comments, discussion.received().rows().filter(covered).toArray());
  }

  private double[] read(Users users) {
    Texts cells =
        users
            .extras()
            .find(column)
            .orElseThrow(() -> InputException.of("opinion.no-column", column));
    IntFunction<Message> complaint =
        user ->
            Message.of("opinion.column-unreadable", column, users.id().get(user), cells.get(user));
    return NumberColumn.shares(NumberColumn.of(cells, complaint))
        .orElseThrow(() -> InputException.of("opinion.column-empty", column));
  }

  /** The options with the query of the fold that made these inputs, if they have no topic yet. */
  public static Options withQuery(Inputs inputs, Options options) {
    Reference asked = inputs.references().get(ASKED);
    return asked == null || given(options)
        ? options
        : options.with(QUERY, asked.table().find("query").orElseThrow().get(0));
  }

  public static boolean given(Options options) {
    return !options.get(QUERY).isEmpty() || !options.get(COLUMN).isEmpty();
  }

  public static Inputs asking(Inputs inputs, String topic, String query) {
    Extras table = new Extras(Map.of("topic", Texts.of(topic), "query", Texts.of(query)));
    return new Inputs(
        inputs.datasets(),
        Map.of(ASKED, new Reference(Reference.Type.TOPICS, table)),
        inputs.validation(),
        inputs.cache());
  }
}
