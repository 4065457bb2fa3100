/** Reading posts: their cards, their trees, and what a dataset opens on. */
@NullMarked
package org.ripplescope.ui.posts;

import org.jspecify.annotations.NullMarked;
