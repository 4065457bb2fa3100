/** The whole tree of one post. */
@NullMarked
package org.ripplescope.study.tree;

import org.jspecify.annotations.NullMarked;
