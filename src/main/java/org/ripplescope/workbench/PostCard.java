package org.ripplescope.workbench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.IntStream;
import org.ripplescope.analysis.cascades.tree.Tree;
import org.ripplescope.analysis.cascades.tree.TreeFigure;
import org.ripplescope.analysis.cascades.tree.TreeMembers;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Kind;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Reactions;
import org.ripplescope.math.Sorted;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Column;
import org.ripplescope.report.DatasetTables;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Table;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Terms;
import org.ripplescope.text.OwnWords;

/**
 * What a dataset knows of one post.
 *
 * @param head the post with its author
 * @param related the post that it answers, and those that answer it
 * @param thread the replies that led furthest, each below its parent
 */
public record PostCard(
    Excerpt head,
    String text,
    SequencedMap<Message, String> values,
    List<Excerpt> related,
    List<Excerpt> thread,
    Optional<Figure> tree) {
  private static final int MOST_RELATED = 5;

  /** How many replies show at each level of the thread. */
  private static final int[] REPLIES = {8, 2, 1};

  /**
   * The card of one post.
   *
   * @throws InputException if the dataset has no such post
   */
  public static PostCard of(Project project, Entry dataset, String id) {
    Dataset data = Datasets.load(project, dataset);
    Posts posts = data.posts();
    int post = posts.id().indexOf(id);
    if (post == Ints.MISSING) {
      throw InputException.of("tree.no-post", id);
    }
    Reactions reactions = Reactions.of(data);
    Optional<Tree> tree = Tree.of(data, post).filter(found -> found.size() > 1);
    List<Excerpt> thread = new ArrayList<>();
    tree.ifPresent(found -> addReplies(data, found, new TreeMembers(data, found), 0, thread));
    int[] answers =
        reactions.largest(
            IntStream.range(0, posts.size()).filter(other -> posts.parentPost().get(other) == post),
            MOST_RELATED);
    return new PostCard(
        Excerpt.ofPost(data, reactions, post),
        posts.text().get(post),
        values(data, reactions, post, tree),
        IntStream.concat(IntStream.of(posts.parentPost().get(post)), IntStream.of(answers))
            .filter(other -> other != Ints.MISSING)
            .mapToObj(other -> Excerpt.ofPost(data, reactions, other))
            .toList(),
        thread,
        tree.map(found -> TreeFigure.sketch(data, found)));
  }

  private static SequencedMap<Message, String> values(
      Dataset data, Reactions reactions, int post, Optional<Tree> tree) {
    SequencedMap<Message, String> values = new LinkedHashMap<>();
    for (Kind kind : Kind.values()) {
      if (reactions.count(post, kind) > 0) {
        values.put(
            Message.of("card.post." + Names.of(kind)),
            Column.Numbers.readable(reactions.count(post, kind)));
      }
    }
    tree.ifPresent(
        found -> {
          values.put(Message.of("card.post.users"), Column.Numbers.readable(found.size()));
          values.put(Terms.column("depth"), Column.Numbers.readable(found.levels().length - 1));
        });
    Table row = DatasetTables.posts(data);
    row.columns().stream()
        .filter(
            column ->
                !Set.of(Column.Role.USER, Column.Role.POST).contains(column.role())
                    && !row.find("text").equals(Optional.of(column)))
        .forEach(column -> values.put(column.heading(), column.display(post)));
    values.put(Terms.column("id"), data.posts().id().get(post));
    values.values().removeIf(String::isEmpty);
    return values;
  }

  /** Those who said nothing and whom nobody answered would only fill the card. */
  private static void addReplies(
      Dataset data, Tree tree, TreeMembers members, int parent, List<Excerpt> thread) {
    int level = tree.depth(parent);
    if (level == REPLIES.length) {
      return;
    }
    IntStream.of(
            Sorted.descending(
                IntStream.range(parent + 1, tree.size())
                    .filter(member -> tree.parent(member) == parent),
                tree::below))
        .filter(member -> tree.below(member) > 0 || !OwnWords.of(members.text(member)).isEmpty())
        .limit(REPLIES[level])
        .forEach(
            member -> {
              int user = tree.user(member);
              Message detail =
                  tree.below(member) == 0
                      ? Message.NONE
                      : Message.of("card.responses", tree.below(member));
              thread.add(
                  new Excerpt(
                      "",
                      data.users().id().get(user),
                      data.users().label(user),
                      OwnWords.unquoted(members.text(member)),
                      detail,
                      level));
              addReplies(data, tree, members, member, thread);
            });
  }
}
