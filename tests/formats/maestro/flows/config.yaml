excludeTags: [draft]
