package org.ripplescope.ingest.rows;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Kind;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Cause;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.ingest.detect.Aliases;
import org.ripplescope.ingest.detect.Layout;
import org.ripplescope.ingest.detect.SourceProfile.Trait;
import org.ripplescope.ingest.draft.Draft;
import org.ripplescope.ingest.draft.InteractionDraft;
import org.ripplescope.ingest.draft.InteractionDraft.Act;
import org.ripplescope.ingest.draft.PostDraft;
import org.ripplescope.ingest.draft.PostDraft.Facts;
import org.ripplescope.ingest.draft.UserDraft;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.ingest.source.Sheet.Form;
import org.ripplescope.ingest.source.Source;

/** Reads rows of posts and interactions, and finds each interaction's parent. */
final class MessageRows {
  private static final Pattern COMMENT = Pattern.compile("(?i)comment|评论|replies");
  private static final Pattern COMMENTS_PART = Pattern.compile(" \\[(\\w*comments|replies)]$");

  private final Layout layout;
  private final Values row;
  private final FurtherCells further;
  private final UserDraft users;
  private final PostDraft posts;
  private final InteractionDraft interactions;
  private final BitSet postsHere = new BitSet();

  /** The interactions of earlier tables that a row of this one has repeated. */
  private final BitSet repeated = new BitSet();

  private final int firstInteractionHere;
  private final boolean chains;
  private final boolean authorIsParent;
  private final boolean comments;
  private final boolean cascades;
  private final String postPrefix;
  private final String nobody;
  private final Map<String, String> ofPost;
  private int position;

  /** A user as a row names them: by id, by nickname or both. */
  private record Person(String id, String name) {
    static final Person NONE = new Person("", "");

    boolean isNobody() {
      return id.isEmpty() && (name.isEmpty() || UserDraft.isMasked(name));
    }
  }

  MessageRows(Layout layout, Values row, FurtherCells further, Draft draft) {
    this.layout = layout;
    this.row = row;
    this.further = further;
    users = draft.users();
    posts = draft.posts();
    interactions = draft.interactions();
    firstInteractionHere = interactions.size();
    // A table with a column for the parent is taken at its word, also where that is empty.
    boolean statesParents =
        !layout.isExport() && (layout.has(Role.PARENT_USER) || layout.has(Role.PARENT_NAME));
    // Where all nicknames are masked, those in the texts would match nobody.
    boolean masked =
        layout.has(Role.NAME)
            && layout.has(Role.USER)
            && layout.sheet().values(layout.columns(Role.NAME).getFirst()).stream()
                .allMatch(UserDraft::isMasked)
            && !layout.sheet().values(layout.columns(Role.NAME).getFirst()).isEmpty();
    chains = !statesParents && !layout.has(Trait.NO_CHAINS) && !masked;
    ofPost = layout.postColumns();
    nobody = layout.options().get(Setting.NOBODY).orElse("");
    authorIsParent =
        !statesParents
            && (layout.isExport()
                || layout.isChinese()
                || layout.kind() == TableKind.TIMELINE
                || layout.has(Role.PARENT_ID)
                || layout.has(Role.SOURCE_USER)
                || layout.has(Role.SOURCE_NAME));
    comments =
        layout.has(Trait.COMMENTS)
            || COMMENT
                .matcher(
                    layout.header(Role.ID)
                        + layout.header(Role.TEXT)
                        + layout.header(Role.USER)
                        + layout.header(Role.NAME))
                .find()
            || COMMENTS_PART.matcher(layout.sheet().name()).find();
    cascades = layout.sheet().form() == Form.CASCADES;
    // Formats that state parents also give their cascades ids.
    postPrefix =
        cascades && !statesParents ? freePrefix(draft, Source.baseName(layout.sheet().name())) : "";
  }

  /** Every file of cascades counts from 1, so those after the first need ids of their own. */
  private static String freePrefix(Draft draft, String file) {
    String prefix = "";
    for (int n = 1; draft.hasInteractionsOn(prefix + "1"); n++) {
      prefix = file + (n == 1 ? "" : "-" + n) + ":";
    }
    return prefix;
  }

  boolean post() {
    return post(row.id(Role.POST, Role.BID), Role.POST);
  }

  boolean interaction() {
    if (Aliases.isOriginal(row.text(Role.KIND))) {
      return post(row.id(row.id(Role.POST).isEmpty() ? Role.ID : Role.POST), Role.POST);
    }
    if (!row.text(Role.SOURCE_TEXT).isEmpty()
        && row.text(Role.TEXT).isEmpty()
        && person(Role.USER, Role.NAME).isNobody()
        && !row.id(Role.POST).isEmpty()) {
      // Where each row has a post and a comment, a post without comments has half a row.
      return describeSource(posts.refer(row.id(Role.POST)), row.time(Role.SOURCE_TIME), true);
    }
    Person user = actor();
    String postId = postPrefix.isEmpty() ? row.id(Role.POST) : postPrefix + row.id(Role.POST);
    Person parent = other(Role.PARENT_USER, Role.PARENT_NAME);
    if (postId.isEmpty() && parent.isNobody()) {
      parent = other(Role.SOURCE_USER, Role.SOURCE_NAME);
    }
    if (postId.isEmpty() && (cascades || parent.isNobody())) {
      throw layout.lacking(Cause.NO_POST_ID, layout.has(Role.POST) ? Role.POST : Role.PARENT_USER);
    }
    String parentId = row.reference(Role.PARENT_ID);
    Act act = act(row.id(Role.ID), comments);
    double sourceTime = row.time(Role.SOURCE_TIME);
    if (isRepeat(act, user, postId, parent)) {
      return false;
    }
    int post = posts.refer(postId);
    if (cascades) {
      posts.record(post);
    } else if (post != Ints.MISSING) {
      describeSource(
          post, sourceTime, !row.text(Role.SOURCE_TEXT).isEmpty() || !Double.isNaN(sourceTime));
    }
    add(
        act,
        user,
        post,
        parent,
        parentId.equals(postId) || parentId.equals(act.id()) ? "" : parentId);
    if (cascades) {
      number(interactions.size() - 1);
    }
    return true;
  }

  /** A file of cascades lists each in order, which settles ties in time. */
  private void number(int added) {
    boolean goesOn =
        added > firstInteractionHere && interactions.post(added - 1) == interactions.post(added);
    position = goesOn ? position + 1 : 1;
    interactions.further().fill(added, Cascades.POSITION, Integer.toString(position));
  }

  /** A row that is a repost if it has a source, a reply if it has a parent, and else a post. */
  boolean timeline() {
    String id = row.id(Role.ID, Role.BID);
    String sourceId = row.id(Role.POST, Role.SOURCE_BID);
    sourceId = sourceId.equals(id) || sourceId.equals("0") ? "" : sourceId;
    String parentId = row.id(Role.PARENT_ID);
    parentId = parentId.equals(id) || parentId.equals("0") ? "" : parentId;
    String sourceText = sourceText();
    Person author = other(Role.SOURCE_USER, Role.SOURCE_NAME);
    boolean repost = !sourceId.isEmpty() || !sourceText.isEmpty();
    if (!repost && parentId.isEmpty()) {
      boolean borrowed =
          !layout.isExport()
              && !author.isNobody()
              && !author.equals(person(Role.USER, Role.NAME))
              && !Aliases.isOriginal(row.text(Role.KIND));
      return borrowed ? repostOfUnknownPost(id, author) : post(id, Role.ID);
    }
    Person user = actor();
    String thread = row.id(Role.THREAD);
    String root = sourceId;
    if (root.isEmpty()) {
      String answered = thread.isEmpty() || thread.equals(id) ? parentId : thread;
      root = repost ? PostDraft.unmatchedId(author.id + author.name, sourceText) : answered;
    }
    // An exporter's parent id belongs to a reply; a repost's parent is its source.
    boolean ownParent = !repost || !layout.isExport();
    Person parent = ownParent ? other(Role.PARENT_USER, Role.PARENT_NAME) : Person.NONE;
    Act act = act(id, comments || (!repost && layout.isExport()));
    double sourceTime = author.isNobody() ? Double.NaN : row.time(Role.SOURCE_TIME);
    if (isRepeat(act, user, root, parent)) {
      return false;
    }
    int post = posts.referToMessage(root);
    if (repost && !author.isNobody()) {
      describeSource(post, sourceTime, !sourceId.isEmpty() && !Double.isNaN(sourceTime));
    }
    add(act, user, post, parent, ownParent && !parentId.equals(root) ? parentId : "");
    return true;
  }

  private boolean repostOfUnknownPost(String id, Person author) {
    Person user = actor();
    Act act = act(id, comments);
    if (isRepeat(act, user, "", author)) {
      return false;
    }
    add(act, user, Ints.MISSING, author, "");
    return true;
  }

  /**
   * Takes what the row says about the post that it acts on. Returns whether any of it was news.
   *
   * @param whole whether it says enough to be that post's record
   */
  private boolean describeSource(int post, double time, boolean whole) {
    Person author = other(Role.SOURCE_USER, Role.SOURCE_NAME);
    if (!whole && author.isNobody() && Double.isNaN(time) && sourceText().isEmpty()) {
      return false;
    }
    // A mere nickname for an author who is known already would add a second user.
    int user =
        author.id.isEmpty() && posts.author(post) != Ints.MISSING ? Ints.MISSING : add(author);
    boolean fresh = whole && posts.record(post);
    return posts.describe(post, Facts.of(user, time, sourceText())) || fresh;
  }

  private String sourceText() {
    return Keywords.isMissing(row.text(Role.SOURCE_TEXT)) ? "" : row.text(Role.SOURCE_TEXT);
  }

  private boolean post(String id, Role idRole) {
    if (id.isEmpty()) {
      throw layout.lacking(Cause.NO_ID, idRole);
    }
    Person author = person(Role.USER, Role.NAME);
    double time = row.time(Role.TIME);
    int sentiment = row.sentiment();
    String parent = row.id(Role.PARENT_POST);
    boolean placeholder = row.code(Role.PLACEHOLDER, Keywords.NO_OR_YES) == 1;
    int post = posts.refer(id);
    if (postsHere.get(post)
        && posts.author(post) != Ints.MISSING
        && !author.isNobody()
        && !users.is(posts.author(post), author.id, author.name)) {
      throw conflict(id);
    }
    int user = add(author);
    if (!author.id.isEmpty() && posts.author(post) != Ints.MISSING) {
      users.identify(posts.author(post), author.id);
    }
    further.copyToUser(users.further(), user);
    label(post);
    boolean first = !postsHere.get(post);
    postsHere.set(post);
    if (placeholder) {
      posts.listPlaceholder(post);
    }
    boolean fresh = placeholder || posts.record(post);
    fresh |=
        posts.describe(
            post,
            new Facts(
                user,
                time,
                row.text(Role.TITLE),
                row.text(Role.TEXT),
                sentiment,
                Keywords.isMissing(row.text(Role.LOCATION)) && layout.isExport()
                    ? ""
                    : row.text(Role.LOCATION),
                posts.refer(parent)));
    return (further.copyTo(posts.further(), post) || fresh) && first;
  }

  private Person actor() {
    Person user = person(Role.USER, Role.NAME);
    if (user.isNobody()) {
      throw BadRow.of(
          Cause.NO_AUTHOR,
          "ingest.row.no-author",
          layout.header(layout.has(Role.USER) ? Role.USER : Role.NAME));
    }
    return user;
  }

  private Person person(Role id, Role name) {
    String named = row.id(id);
    String nickname = row.word(name);
    return new Person(named, named.isEmpty() && Keywords.isMissing(nickname) ? "" : nickname);
  }

  /** A user whom the row refers to; exporters write 0 or -1 for none. */
  private Person other(Role id, Role name) {
    if (row.text(id).isEmpty() && row.text(name).isEmpty()) {
      return Person.NONE;
    }
    Person person = person(id, name);
    boolean none = layout.isExport() && (person.id.equals("0") || person.id.equals("-1"));
    return new Person(
        none || person.id.equals(nobody) ? "" : person.id,
        person.name.equals(nobody) ? "" : person.name);
  }

  private Act act(String id, boolean comment) {
    int kind = row.code(Role.KIND, Keywords.KINDS);
    return new Act(
        id,
        row.time(Role.TIME),
        kind == Ints.MISSING && comment ? Kind.COMMENT.ordinal() : kind,
        row.number(Role.COUNT),
        row.text(Role.TEXT),
        row.sentiment());
  }

  /** Another file may use the same id for something else; one file may not. */
  private boolean isRepeat(Act act, Person user, String postId, Person parent) {
    if (act.id().isEmpty()) {
      return repeatsEarlierTable(act, user, postId, parent);
    }
    int earlier = interactions.find(act.id());
    if (earlier == Ints.MISSING) {
      return false;
    }
    boolean same =
        users.is(interactions.user(earlier), user.id, user.name)
            && (interactions.post(earlier) == posts.find(postId)
                || interactions.time(earlier) == act.time());
    if (same) {
      interactions.fillParent(earlier, add(parent));
    } else if (earlier >= firstInteractionHere && !layout.isOwnExport()) {
      throw conflict(act.id());
    }
    return same;
  }

  /**
   * Files overlap, and get appended twice. Without an id, a row is known by all that it says, a
   * time among it. Each earlier row answers for one, since a table may rightly hold equal rows.
   */
  private boolean repeatsEarlierTable(Act act, Person user, String postId, Person parent) {
    if (firstInteractionHere == 0 || Double.isNaN(act.time())) {
      return false;
    }
    int post = postId.isEmpty() ? Ints.MISSING : posts.find(postId);
    if (post == Ints.MISSING && !postId.isEmpty()) {
      return false;
    }
    int twin =
        interactions.findTwin(
            firstInteractionHere,
            act,
            users.find(user.id, user.name),
            post,
            earlier ->
                !repeated.get(earlier)
                    && admitsParent(earlier, parent)
                    && further.agreeWith(interactions.further(), earlier));
    if (twin == Ints.MISSING) {
      return false;
    }
    repeated.set(twin);
    interactions.fillParent(twin, add(parent));
    further.copyTo(interactions.further(), twin);
    return true;
  }

  private boolean admitsParent(int interaction, Person parent) {
    int known = interactions.parent(interaction);
    return known == Ints.MISSING || parent.isNobody() || users.is(known, parent.id, parent.name);
  }

  /** The parent is the first name of the text's chain, else the row's, else the post's author. */
  private void add(Act act, Person user, int post, Person named, String parentId) {
    int added = interactions.add(act, add(user), post);
    if (added == firstInteractionHere || interactions.post(added - 1) != post) {
      label(post);
    }
    further.copyToUser(users.further(), interactions.user(added));
    List<String> ancestors = chains ? RepostChains.ancestors(act.text()) : List.of();
    for (int i = 0; i < ancestors.size(); i++) {
      int ancestor = users.add("", ancestors.get(i));
      if (i == 0) {
        interactions.fillParent(added, ancestor);
      }
    }
    int parent = add(named);
    interactions.fillParent(added, parent);
    further.copyTo(interactions.further(), added);
    if (parent == Ints.MISSING && !parentId.isEmpty()) {
      interactions.awaitParent(added, parentId);
    } else if (parent == Ints.MISSING && authorIsParent && ancestors.isEmpty()) {
      interactions.awaitParent(added, InteractionDraft.AUTHOR);
    }
  }

  private void label(int post) {
    if (post != Ints.MISSING) {
      ofPost.forEach((column, value) -> posts.further().fill(post, column, value));
    }
  }

  private int add(Person person) {
    return users.add(person.id, person.name);
  }

  private static BadRow conflict(String id) {
    return BadRow.of(Cause.ID_CONFLICT, "ingest.row.id-conflict", BadRow.excerpt(id));
  }
}
