package org.ripplescope.workbench;

import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Reactions;
import org.ripplescope.task.Message;

/**
 * Something that a user wrote, for a card.
 *
 * @param post the id of the post that it is, or is on; empty if that is unknown
 * @param level how deep it stands in a thread
 */
public record Excerpt(
    String post, String user, String name, String text, Message detail, int level) {
  private static final int LETTERS = 160;

  public Excerpt {
    text = Posts.opening(text, LETTERS);
  }

  static Excerpt ofPost(Dataset data, Reactions reactions, int post) {
    Posts posts = data.posts();
    int author = posts.user().get(post);
    return new Excerpt(
        posts.id().get(post),
        author == Ints.MISSING ? "" : data.users().id().get(author),
        author == Ints.MISSING ? "" : data.users().label(author),
        posts.text().has(post) ? posts.text().get(post) : posts.id().get(post),
        Message.of("card.responses", reactions.spread(post)),
        0);
  }
}
