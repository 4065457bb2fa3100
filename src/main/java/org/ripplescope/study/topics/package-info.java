/** What a dataset's posts are about. */
@NullMarked
package org.ripplescope.study.topics;

import org.jspecify.annotations.NullMarked;
