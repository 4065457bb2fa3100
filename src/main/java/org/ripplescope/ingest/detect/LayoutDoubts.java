package org.ripplescope.ingest.detect;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.ingest.schema.Proposal;
import org.ripplescope.ingest.schema.Question;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.ingest.source.Sheet;
import org.ripplescope.ingest.source.Sheet.Form;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/** The signs that headers which seem to fit belong to a layout that we do not know. */
final class LayoutDoubts {
  private static final Pattern PARENT =
      Pattern.compile(
          ".*(parent|repl(y|ied)to|inreply|retweet|repost|reblog|quot(e|ed)|orig|root|forward|source(user|author|id|post|tweet)|conversation|thread|上级|父|回复|被转|转发自|原微博|原帖|原作|源微博|源用户).*|to|rt.*id");
  private static final Pattern NO_PARENT =
      Pattern.compile(
          ".*(count|num|total|url|link|text|content|time|date|pic|lang|数|量|内容|正文|时间|图片)\\d*|(is|has|n|num|total)(re|quot|root).*|是否.*|.*(ies|tweets|posts|quotes)");
  private static final Pattern OTHER_TIME =
      Pattern.compile(
          ".*(modif|updat|edit|crawl|scrap|collect|regist|join|birth|user|author|account|采集|爬取|抓取|更新|注册|生日).*");
  private static final Pattern OF_MESSAGES =
      Pattern.compile(
          "(.*(tweet|comment|reply|message|post|review|评论|微博|帖子))(id|text|content|内容)?|title|标题");
  private static final Set<Form> TABLES =
      EnumSet.of(Form.TEXT, Form.SEMICOLONS, Form.WORKBOOK, Form.RECORDS);

  private final Layout layout;
  private final Sheet sheet;
  private final TableKind kind;
  private final List<ColumnSample> unused;

  private LayoutDoubts(Layout layout) {
    this.layout = layout;
    sheet = layout.sheet();
    kind = layout.kind();
    unused =
        IntStream.range(0, sheet.width())
            .filter(c -> layout.columns().values().stream().noneMatch(taken -> taken.contains(c)))
            .mapToObj(c -> ColumnSample.of(sheet, c))
            .filter(column -> !column.values().isEmpty())
            .toList();
  }

  /** The first doubt about a table that no profile explains. */
  static Optional<InputException> about(Layout layout) {
    if (layout.profile().isPresent()
        || !layout.asksWhenInDoubt()
        || !TABLES.contains(layout.sheet().form())
        || layout.kind() == TableKind.SKIP
        || layout.kind().reference().isPresent()) {
      return Optional.empty();
    }
    LayoutDoubts doubts = new LayoutDoubts(layout);
    return doubts.guessedKind().or(doubts::unusedColumn);
  }

  private Optional<InputException> guessedKind() {
    if (layout.options().get(Setting.AS).isPresent() || sheet.header().absent()) {
      return Optional.empty();
    }
    if (kind == TableKind.FOLLOWS && !key(Role.FOLLOWER).matches("follow.*|粉丝.*|关注.*")) {
      return unused.stream()
          .filter(
              column ->
                  Aliases.of(Role.TEXT).contains(key(column))
                      || column.values().stream()
                          .anyMatch(
                              value ->
                                  value.matches(
                                      "(?i)re(tweet|post|pl)\\w*( to)?|mention\\w*|comment|quote|转发|评论|回复|提及")))
          .findFirst()
          .map(
              column ->
                  ask(
                      Message.of("ingest.doubt.not-follows", column.header()),
                      List.of(
                          Proposal.of(TableKind.INTERACTIONS), Proposal.of(TableKind.FOLLOWS))));
    }
    if (kind == TableKind.POSTS
        && !key(Role.POST).equals("post")
        && layout.has(Role.TEXT)
        && hasUser()) {
      List<String> texts = sheet.values(column(Role.TEXT));
      if (texts.stream().filter(Quirks.RETWEET.asMatchPredicate()).count() * 10 > texts.size()) {
        return Optional.of(
            ask(
                Message.of("ingest.doubt.retweets"),
                List.of(Proposal.of(TableKind.TIMELINE), Proposal.of(TableKind.POSTS))));
      }
    }
    if (!isWeakFit()) {
      return Optional.empty();
    }
    List<Proposal> proposals = new ArrayList<>(List.of(Proposal.of(kind)));
    proposals.addAll(Proposals.of(sheet, layout.keys(), Optional.empty()));
    return Optional.of(
        ask(Message.of("ingest.doubt.weak", kind.label(), Layouts.headers(sheet)), proposals));
  }

  /**
   * Whether the reading rests on a vague header or two, while the others suggest something else.
   */
  private boolean isWeakFit() {
    if (kind == TableKind.USERS) {
      boolean bareId = key(Role.USER).equals("id") && !layout.has(Role.NAME);
      if (bareId && sheet.width() == 1) {
        return !KindGuess.isNamedUsers(sheet);
      }
      return !KindGuess.isNamedUsers(sheet)
          && unused.stream()
              .anyMatch(
                  column ->
                      (OF_MESSAGES.matcher(key(column)).matches() && !column.isSmallNumbers())
                          || (bareId
                              && (column.isProse()
                                  || column.isJson()
                                  || column.isDates()
                                  || Proposals.isCalledLikeUser(key(column)))));
    }
    boolean nativeHeader =
        layout.columns().keySet().stream()
            .anyMatch(
                role ->
                    kind.needs().stream().anyMatch(any -> any.contains(role))
                        && role != Role.ID
                        && role != Role.NAME
                        && key(role).equals(Keywords.key(role.header())));
    boolean vague =
        kind == TableKind.FOLLOWS || kind == TableKind.TOKENS || key(Role.POST).equals("id");
    return !nativeHeader
        && vague
        && layout.columns().size() <= 3
        && unused.stream().filter(column -> !column.isNumbers()).count()
            >= 3L * layout.columns().size();
  }

  private Optional<InputException> unusedColumn() {
    for (ColumnSample column : unused) {
      Optional<InputException> doubt =
          asParent(column).or(() -> asTime(column)).or(() -> asUser(column));
      if (doubt.isPresent()) {
        return doubt;
      }
    }
    return Optional.empty();
  }

  /** Whether the header is that of a time other than the row's own. */
  static boolean isOtherTime(String header) {
    return OTHER_TIME.matcher(Keywords.key(header)).matches();
  }

  private Optional<InputException> asTime(ColumnSample column) {
    boolean lacking = kind.roles().contains(Role.TIME) && !layout.has(Role.TIME);
    return lacking && !isOtherTime(column.header()) && Proposals.isTime(column, key(column))
        ? Optional.of(
            ask("ingest.doubt.time", column, List.of(Proposal.of(Role.TIME, column.header()))))
        : Optional.empty();
  }

  private Optional<InputException> asUser(ColumnSample column) {
    return kind == TableKind.POSTS
            && !hasUser()
            && Proposals.isCalledLikeUser(key(column))
            && column.isIds()
            && !column.isSmallNumbers()
        ? Optional.of(
            ask("ingest.doubt.user", column, List.of(Proposal.of(Role.USER, column.header()))))
        : Optional.empty();
  }

  private Optional<InputException> asParent(ColumnSample column) {
    boolean messages =
        kind == TableKind.POSTS || kind == TableKind.INTERACTIONS || kind == TableKind.TIMELINE;
    boolean stated =
        Stream.of(Role.PARENT_USER, Role.PARENT_NAME, Role.PARENT_ID, Role.PARENT_POST)
            .anyMatch(layout::has);
    // Posts and reposts mixed need both what a row repeats and what it answers.
    boolean complete = stated && (kind != TableKind.TIMELINE || layout.has(Role.POST));
    if (!messages
        || complete
        || !hasUser()
        || !column.isIds()
        || NO_PARENT.matcher(key(column)).matches()) {
      return Optional.empty();
    }
    int own = column(kind == TableKind.POSTS ? Role.POST : Role.ID);
    if (Stream.of(own, column(Role.USER), column(Role.NAME), column(Role.POST))
        .anyMatch(used -> column.shareEqualTo(used) > 0.9)) {
      return Optional.empty();
    }
    double users = column.shareIn(column(Role.USER));
    double names = column.shareIn(column(Role.NAME));
    double rows = column.shareIn(own);
    boolean called =
        PARENT.matcher(key(column)).matches()
            && !column.values().stream().allMatch(value -> value.matches("[01]"));
    boolean refers = Math.max(rows, Math.max(users, names)) >= 0.5;
    if (column.isSmallNumbers() ? !(called && refers) : !(called || refers)) {
      return Optional.empty();
    }
    boolean person =
        Math.max(users, names) > rows || (rows == 0 && Proposals.isCalledLikeUser(key(column)));
    if (person && kind == TableKind.TIMELINE && (stated || layout.has(Role.POST))) {
      return Optional.empty();
    }
    Role parent = names > users || !layout.has(Role.USER) ? Role.PARENT_NAME : Role.PARENT_USER;
    return Optional.of(
        ask("ingest.doubt.parent", column, parents(column.header(), parent, person)));
  }

  private List<Proposal> parents(String header, Role parent, boolean person) {
    Proposal user = Proposal.of(parent, header);
    List<Proposal> rows = new ArrayList<>(List.of(Proposal.of(Role.PARENT_ID, header)));
    if (kind == TableKind.POSTS) {
      String id = layout.header(Role.POST);
      user = Proposal.of(TableKind.INTERACTIONS).with(Role.ID, id).with(parent, header);
      Proposal mixed = Proposal.of(TableKind.TIMELINE).with(Role.ID, id);
      rows =
          new ArrayList<>(
              List.of(
                  mixed.with(Role.PARENT_ID, header),
                  mixed.with(Role.POST, header),
                  Proposal.of(Role.PARENT_POST, header)));
    } else if (!layout.has(Role.POST)) {
      rows.add(layout.has(Role.PARENT_ID) ? 0 : 1, Proposal.of(Role.POST, header));
    }
    rows.add(person ? 0 : rows.size(), user);
    return rows;
  }

  private InputException ask(String key, ColumnSample column, List<Proposal> uses) {
    List<Proposal> proposals = new ArrayList<>(uses);
    proposals.add(Proposal.of(Role.FURTHER, column.header()));
    return ask(
        Message.of(key, column.header(), BadRow.excerpt(column.values().getFirst())), proposals);
  }

  private InputException ask(Message text, List<Proposal> proposals) {
    return Question.among(sheet.name(), text, proposals);
  }

  private boolean hasUser() {
    return layout.has(Role.USER) || layout.has(Role.NAME);
  }

  private int column(Role role) {
    return layout.has(role) ? layout.columns(role).getFirst() : -1;
  }

  private String key(Role role) {
    return layout.has(role) ? layout.keys().get(column(role)) : "";
  }

  private String key(ColumnSample column) {
    return layout.keys().get(column.column());
  }
}
